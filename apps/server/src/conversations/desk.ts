import type { LiveAgents } from '../agents/live-agents.ts';
import { every } from '../every.ts';
import type { Log } from '../log.ts';
import type { LiveRuns } from '../runs/live-runs.ts';
import { type Store, StoreUnavailableError } from '../store/index.ts';
import type { Preferences } from '../workspace/preferences.ts';
import { CallIds } from './call-ids.ts';
import { Conversations } from './conversations.ts';
import { IdleWatch } from './idle.ts';
import { Pages } from './pages.ts';
import { Records } from './records.ts';

/** All that serves conversations. */
export interface Desk {
  conversations: Conversations;
  pages: Pages;
  /** Starts no further `on_exit` of an idle conversation. */
  stopEnding(): void;
  /** Stops all upkeep. */
  close(): Promise<void>;
}

interface Needs {
  store: Store;
  agents: LiveAgents;
  liveRuns: LiveRuns;
  preferences: Preferences;
  log: Log;
}

const MARK_MS = 250;
const SWEEP_MS = 1000;

export function openDesk({ store, agents, liveRuns, preferences, log }: Needs, encryptionKey: Buffer): Desk {
  const records = new Records(store, encryptionKey);
  const callIds = new CallIds(store.calls, encryptionKey);
  const conversations = new Conversations({ bus: store.bus, records, agents, liveRuns }, callIds);
  const idleMs = async (): Promise<number> => (await preferences.get()).conversation_idle_minutes * 60_000;
  const onError = (err: unknown): void => {
    if (!(err instanceof StoreUnavailableError)) log.error({ err }, 'The upkeep of conversations failed');
  };
  const idle = new IdleWatch({ store, records, agents, liveRuns, conversations, onError });
  // Apart from each other, so that a long sweep cannot make a live conversation or call look abandoned.
  const stopEnding = every(SWEEP_MS, async (stopped) => idle.endIdle(await idleMs(), stopped), onError);
  const stops = [
    stopEnding,
    every(MARK_MS, async (stopped) => idle.markUsed(await idleMs(), stopped), onError),
    every(SWEEP_MS, () => callIds.keepAlive(), onError),
  ];
  return {
    conversations,
    pages: new Pages(store.bus, records),
    stopEnding,
    close: () => Promise.all(stops.map((stop) => stop())).then(() => idle.settled()),
  };
}
