export const ERROR_TYPES = [
  'arguments',
  'tool_config',
  'tool_auth',
  'endpoint_error',
  'endpoint_unreachable',
  'timeout',
  'code_error',
  'cancelled',
  'platform',
] as const;
export type ErrorType = (typeof ERROR_TYPES)[number];
