import { log } from '@livekit/agents';

export function logError(error: unknown): void {
  log().error({ error }, 'Optree: %s', error);
}
