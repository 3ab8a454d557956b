export type { OptreeAgent } from './agent.ts';
export { type OptreeAgentOptions, optreeAgent } from './optree-agent.ts';
export { onTypedText } from './typed-text.ts';
