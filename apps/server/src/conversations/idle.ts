import { Shares } from '@optree/tree';
import type { VersionPlan } from '../tools/plans.ts';
import type { Conversations } from './conversations.ts';
import type { Store } from './queries.ts';
import type { ConversationServices } from './request.ts';

const AT_ONCE = 8;
const MAX_HOOKS = 256;
const MAX_LAG_MS = 60_000;

/** A failure is thrown once the work that began with it has ended. */
async function fewAtOnce(ids: string[], stopped: AbortSignal, work: (id: string) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < ids.length && !stopped.aborted; at += AT_ONCE) {
    const batch = ids.slice(at, at + AT_ONCE).map(work);
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
}

interface IdleServices extends Pick<ConversationServices, 'records' | 'agents' | 'liveRuns'> {
  store: Store;
  conversations: Conversations;
  onError(error: unknown): void;
}

/** An idle conversation whose `on_exit` has yet to run. */
interface Exit {
  id: string;
  hook: VersionPlan;
  idleSince: number;
}

/**
 * Ends the conversations that nobody uses. Every server does this, and the one whose write wins runs `on_exit`.
 * A call that changes nothing writes nothing, so the stored time of last use may lag, and the end waits that much longer.
 */
export class IdleWatch {
  readonly #services: IdleServices;
  readonly #hooks = new Shares(MAX_HOOKS, AT_ONCE);
  /** Grouped by `on_exit` tool, so that a tool that hangs delays only its own conversations. */
  readonly #waiting = new Map<string, Exit[]>();
  /** The conversations that are waiting or ending. */
  readonly #found = new Set<string>();
  readonly #ending = new Set<Promise<void>>();

  constructor(services: IdleServices) {
    this.#services = services;
  }

  /** Updates `active_at` for the conversations used on this server, where the stored time is too far behind. */
  async markUsed(idleMs: number, stopped: AbortSignal): Promise<void> {
    const { conversations, records } = this.#services;
    const stale = Date.now() - lagOf(idleMs);
    const ids = [...conversations.takeUsed()].flatMap(([id, activeAt]) => (activeAt < stale ? id : []));
    await fewAtOnce(ids, stopped, (id) => records.update(id, ({ ended_at }) => (ended_at === null ? {} : undefined)));
  }

  /** Does not wait for the hooks that it starts. */
  async endIdle(idleMs: number, stopped: AbortSignal): Promise<void> {
    const { store, records, agents, conversations } = this.#services;
    const idleSince = Date.now() - idleMs - lagOf(idleMs);
    const ids = (await store.conversations.idle(idleSince)).filter((id) => !this.#found.has(id));
    this.#startHooks(stopped);
    await fewAtOnce(ids, stopped, async (id) => {
      const hook = (await agents.version((await records.get(id)).agent)).hooks.on_exit;
      if (!hook) return conversations.end(null, id, null, 'idle', { idleSince });
      const exits = this.#waiting.get(hook.toolId) ?? [];
      exits.push({ id, hook, idleSince });
      this.#waiting.set(hook.toolId, exits);
      this.#found.add(id);
      return this.#startHooks(stopped);
    });
  }

  /** Resolves once the hooks that were started have ended. */
  async settled(): Promise<void> {
    await Promise.all(this.#ending);
  }

  /** `on_exit` runs only once, so a conversation stays open while its hook would be refused for lack of room. */
  #startHooks(stopped: AbortSignal): void {
    if (stopped.aborted) return;
    for (const [toolId, exits] of this.#waiting) {
      while (exits[0] && this.#hooks.hasRoom(toolId) && this.#services.liveRuns.hasRoom(exits[0].hook)) {
        this.#end(exits.shift() as Exit, stopped);
      }
      if (exits.length === 0) this.#waiting.delete(toolId);
    }
  }

  #end({ id, hook, idleSince }: Exit, stopped: AbortSignal): void {
    const { conversations, onError } = this.#services;
    this.#hooks.take(hook.toolId);
    const ending: Promise<void> = conversations
      .end(null, id, null, 'idle', { idleSince })
      .catch(onError)
      .then(() => {
        this.#hooks.release(hook.toolId);
        this.#found.delete(id);
        this.#ending.delete(ending);
        this.#startHooks(stopped);
      });
    this.#ending.add(ending);
  }
}

function lagOf(idleMs: number): number {
  return Math.min(idleMs / 10, MAX_LAG_MS);
}
