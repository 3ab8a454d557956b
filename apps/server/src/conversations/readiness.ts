import { boundSecret, compileKnownOrigins, type Runtime } from '@optree/runtime';
import { type ConnectionPort, type JsonObject, oncePer } from '@optree/tree';
import { LRUCache } from 'lru-cache';
import { type LiveAgent, type LiveAgents, plansOf } from '../agents/live-agents.ts';
import type { OpenConnections } from '../connections/open-connections.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Bus } from '../store/index.ts';
import type { ConversationRecord } from './records.ts';
import { signalsOf } from './signals.ts';

interface Needs {
  bus: Bus;
  agents: LiveAgents;
  secrets: Secrets;
  connections: OpenConnections;
  runtime: Pick<Runtime, 'keepReady'>;
  onError(error: unknown): void;
}

/** What one call keeps ready, for one version of an agent. */
interface Hold {
  agent: ConversationRecord['agent'];
  releases: DisposableStack;
}

const MOST_HOLDS = 50_000;
const MOST_ORIGINS_FOR_A_CALL = 32;
/** How long a hold lasts without a request, in case this server never learns that its call has ended. */
const QUIET_MS = { conversation: 60 * 60_000, agent: 5 * 60_000 };
/** A provider that refuses must not be asked again by every conversation that starts. */
const TOKEN_PAUSE_MS = 60_000;

const needsOf = oncePer((agent: LiveAgent) => {
  const plans = plansOf(agent);
  const connectionNames = [...new Set(plans.flatMap((plan) => plan.connectionNames))];
  return { connectionNames, originsFor: compileKnownOrigins(plans) };
});

/** Opens network connections and fetches tokens for the tools that this server's calls may run. No request waits for it. */
export class Readiness {
  readonly #needs: Needs;
  readonly #holds = new LRUCache<string, Hold>({
    // `max` would take the memory for all of them at the start.
    maxSize: MOST_HOLDS,
    sizeCalculation: () => 1,
    ttl: QUIET_MS.conversation,
    updateAgeOnGet: true,
    dispose: ({ releases }) => releases.dispose(),
  });
  readonly #tokenFailedAt = new WeakMap<ConnectionPort, number>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Call it when a conversation starts, changes its agent, or is used, since another server may have started it. */
  follow({ id, agent, call, ended_at }: ConversationRecord): void {
    if (ended_at !== null) return;
    this.#hold(id, agent, call.vars, QUIET_MS.conversation)?.defer(
      this.#needs.bus.subscribe(signalsOf(id), ({ type }) => type === 'closed' && this.#holds.delete(id)),
    );
  }

  /** For a platform's request that is part of no conversation yet, and shows that a call may be near. */
  expect(agent: LiveAgent): void {
    this.#hold(agent.id, agent, null, QUIET_MS.agent);
  }

  async releaseQuiet(): Promise<void> {
    this.#holds.purgeStale();
  }

  close(): void {
    this.#holds.clear();
  }

  /** Returns what the new hold disposes of when it ends, or `undefined` if the key already holds that version. */
  #hold(
    key: string,
    agent: Hold['agent'],
    vars: JsonObject | null | undefined,
    ttl: number,
  ): DisposableStack | undefined {
    const held = this.#holds.get(key)?.agent;
    if (held?.id === agent.id && held.version === agent.version) return undefined;
    const hold = { agent, releases: new DisposableStack() };
    this.#holds.set(key, hold, { ttl });
    setImmediate(() => this.#prepare(hold, vars).catch(this.#needs.onError));
    return hold.releases;
  }

  async #prepare({ agent: version, releases }: Hold, vars: JsonObject | null | undefined): Promise<void> {
    const { agents, secrets, runtime } = this.#needs;
    if (releases.disposed) return;
    const agent = await agents.version(version);
    const { connectionNames, originsFor } = needsOf(agent);
    const connections = [...(await this.#needs.connections.forRun(connectionNames, agent.bindings)).values()];
    const stored = await secrets.all();
    if (releases.disposed) return;
    const origins = new Set([
      ...connections.map(({ base_url }) => new URL(base_url).origin),
      ...originsFor({ ...agent.vars, ...vars }, (name) => boundSecret(stored, agent.bindings, name)),
    ]);
    for (const origin of origins.values().take(MOST_ORIGINS_FOR_A_CALL)) releases.defer(runtime.keepReady(origin));
    await Promise.all(connections.map((connection) => this.#fetchToken(connection)));
  }

  /** The connection keeps a failure as its status, and the run that needs the token reports it. */
  async #fetchToken(connection: ConnectionPort): Promise<void> {
    const failedAt = this.#tokenFailedAt.get(connection) ?? Number.NEGATIVE_INFINITY;
    try {
      if (performance.now() - failedAt >= TOKEN_PAUSE_MS) await connection.credential();
    } catch {
      this.#tokenFailedAt.set(connection, performance.now());
    }
  }
}
