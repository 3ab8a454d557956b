export const HOOKS = ['on_enter', 'on_exit', 'on_user_turn_completed'] as const;
export type Hook = (typeof HOOKS)[number];
