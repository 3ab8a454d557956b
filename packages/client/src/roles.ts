export const ROLES = ['admin', 'editor', 'viewer', 'runtime'] as const;
export type Role = (typeof ROLES)[number];
