import type { Role } from '@optree/client';

/** From the least that a key can do to the most. */
export const ROLE_VIEWS: Record<Role, { label: string; can: string }> = {
  runtime: {
    label: 'Runtime',
    can: 'Calls published tools and agents, and nothing else. For your voice or chat host.',
  },
  viewer: { label: 'Viewer', can: 'Reads tools, agents and runs. Changes and runs nothing.' },
  editor: { label: 'Editor', can: 'Builds, tests and publishes. Cannot change keys, secrets or settings.' },
  admin: { label: 'Admin', can: 'Does everything, including keys, secrets and settings.' },
};
