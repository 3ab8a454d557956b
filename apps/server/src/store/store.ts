import type { Agent } from '@optree/client';
import type { FrozenTool, Tool } from '@optree/tree';
import type { AgentVersion } from '../agents/agent-version.ts';
import { AnswerStore } from './answers.ts';
import type { Backend } from './backend.ts';
import { Bus } from './bus.ts';
import { CallStore } from './calls.ts';
import { ConversationStore } from './conversations.ts';
import { DraftStore } from './drafts.ts';
import { KeyStore } from './keys.ts';
import { MetaStore } from './meta.ts';
import { migrate } from './migrations/migrate.ts';
import { RunStore } from './runs.ts';
import { SecretStore } from './secrets.ts';
import { Session } from './session.ts';
import { sqliteBackend } from './sqlite/backend.ts';
import { erasePlainText } from './sqlite/erase.ts';

export type StoreLocation = { sqliteFile: string } | { postgresUrl: string };

/** What a tool's version holds. `tool.silent` is derived, so restoring needs the flag as its author left it. */
export interface ToolVersion {
  tool: FrozenTool;
  author_silent?: Tool['silent'];
}

/** Every query there is. A write is on disk when it resolves; any may throw a `StoreUnavailableError`. */
export class Queries {
  readonly meta: MetaStore;
  readonly keys: KeyStore;
  readonly secrets: SecretStore;
  /** A tool's `uses` are the names of its secrets. */
  readonly tools: DraftStore<Tool, ToolVersion>;
  readonly agents: DraftStore<Agent, AgentVersion>;
  readonly tasks: DraftStore<Agent, AgentVersion>;
  readonly runs: RunStore;
  readonly conversations: ConversationStore;
  readonly calls: CallStore;
  readonly answers: AnswerStore;

  constructor(session: Session) {
    this.meta = new MetaStore(session);
    this.keys = new KeyStore(session);
    this.secrets = new SecretStore(session);
    this.tools = new DraftStore(session, 'tools');
    this.agents = new DraftStore(session, 'agents');
    this.tasks = new DraftStore(session, 'tasks');
    this.runs = new RunStore(session);
    this.conversations = new ConversationStore(session.db);
    this.calls = new CallStore(session.db);
    this.answers = new AnswerStore(session.db);
  }
}

export class Store extends Queries {
  readonly bus: Bus;
  readonly #session: Session;
  #stopListening: (() => Promise<void>) | undefined;

  private constructor(session: Session, bus: Bus) {
    super(session);
    this.bus = bus;
    this.#session = session;
  }

  /** Opens and migrates a database. Throws if it is newer, unavailable, or made with another key. */
  static async open(location: StoreLocation, encryptionKey: Buffer, onProgress?: () => void): Promise<Store> {
    const backend = await openBackend(location);
    const bus = new Bus(backend);
    const store = new Store(new Session(backend, bus), bus);
    try {
      // The first migration makes the key's place. Later ones encrypt, so a wrong key must not reach them.
      await migrate(store.#session, encryptionKey, { upTo: 1 });
      await store.meta.checkEncryptionKey(encryptionKey);
      await migrate(store.#session, encryptionKey, { onProgress });
      if ('sqliteFile' in location) await erasePlainText(backend.db);
      store.#stopListening = await backend.peers?.listen(bus);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /**
   * All or nothing, and one at a time across all servers, so that what `work` checks still holds when it writes.
   * Keep it short, and query only through `tx`: on SQLite any other query waits for the transaction to end.
   */
  transaction<Result>(work: (tx: Queries) => Promise<Result>): Promise<Result> {
    return this.#session.exclusively((session) => work(new Queries(session)));
  }

  async close(): Promise<void> {
    await this.#stopListening?.();
    await this.#session.db.destroy();
  }
}

export async function openBackend(location: StoreLocation): Promise<Backend> {
  if ('sqliteFile' in location) return sqliteBackend(location.sqliteFile);
  return (await import('./postgres/backend.ts')).postgresBackend(location.postgresUrl);
}
