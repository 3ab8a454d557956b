import type { Platform } from '@optree/client';
import { type Generated, sql } from 'kysely';
import type { Audited } from '../audit/queries.ts';
import type { AnswerQueries } from '../calls/answer-queries.ts';
import type { RunQueries } from '../history/queries.ts';
import type { RunSearch } from '../history/search-queries.ts';
import { type Db, type Prepared, prepared, type ScrubQueries, type Session, type StoreOf } from '../store/index.ts';
import type { ConversationSearch } from './search-queries.ts';

export type Store = StoreOf<
  Audited & {
    conversations: ConversationQueries;
    conversationSearch: ConversationSearch;
    /** A conversation is erased with its runs and its stored answers. */
    runs: RunQueries;
    runSearch: RunSearch;
    answers: AnswerQueries;
    scrubs: ScrubQueries;
  }
>;

declare module '../store/backend.ts' {
  interface Tables {
    conversation_states: NewRow & {
      /** The worst among its runs, as a place in `OUTCOMES`. It is written with the runs. */
      outcome: Generated<number>;
    };
    /** The agents that a conversation was handed to. Its outcome is repeated here, so that one index finds both. */
    handoffs: { conversation_id: string; agent_id: string; outcome: number };
    /** A platform goes on sending a call's events after an erasure, and they must not open the call again. */
    erased_calls: { platform_call: string; erased_at: number };
  }
}

/** The caller encrypts `state`. Times are milliseconds since the epoch. */
export interface ConversationRow {
  id: string;
  revision: number;
  active_at: number;
  ended_at: number | null;
  state: string;
}

/** Together they name one conversation. They are null unless a platform's call opened it. */
export interface PlatformColumns {
  platform: Platform;
  /** A keyed hash of the platform's id for the call. */
  platform_call: string;
  /** The id of the agent whose endpoint opened it. */
  platform_agent: string;
}

interface NewRow extends ConversationRow, Partial<PlatformColumns> {
  /** The id of its first agent. */
  opened_with?: string;
  /** The key of the caller's number. */
  number?: string | null;
  /** Set while it holds a caller's data that may not outlast it. */
  to_forget?: 1 | null;
}

const ROWS_AT_ONCE = 200;
/** Deleting a conversation also deletes its calls, and on SQLite live calls wait for that. */
const PRUNED_AT_ONCE = 20;
/** Erasing one also seals again each block that held one of its runs. */
const ERASED_AT_ONCE = 5;
const COLUMNS = ['id', 'revision', 'active_at', 'ended_at', 'state'] as const;

export class ConversationQueries {
  readonly #session: Session;
  readonly #db: Db;
  readonly #get: Prepared<{ id: string }, ConversationRow>;
  readonly #advance: Prepared<ConversationRow & { before: number }>;

  constructor(session: Session) {
    const { db } = session;
    this.#session = session;
    this.#db = db;
    this.#get = prepared(db, ({ id }) => db.selectFrom('conversation_states').select(COLUMNS).where('id', '=', id));
    this.#advance = prepared(db, ({ id, before, ...next }) =>
      db.updateTable('conversation_states').set(next).where('id', '=', id).where('revision', '=', before),
    );
  }

  /** Returns false if the platform's call already has a conversation. */
  async create(row: NewRow): Promise<boolean> {
    const insert = this.#db.insertInto('conversation_states').values(row);
    const inserted = await insert
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    return inserted !== undefined;
  }

  async withPlatformCall(platformCall: string): Promise<string[]> {
    const query = this.#db.selectFrom('conversation_states').select('id').where('platform_call', '=', platformCall);
    return (await query.orderBy('id').execute()).map(({ id }) => id);
  }

  async get(id: string): Promise<ConversationRow | undefined> {
    return (await this.#get({ id })).rows[0];
  }

  /** Writes `row` only if the stored revision is the one before it. Returns whether it did. */
  async advance(row: ConversationRow): Promise<boolean> {
    return (await this.#advance({ ...row, before: row.revision - 1 })).numAffectedRows === 1n;
  }

  /** Like `advance`, for a conversation that enters another agent. */
  handOff({ to_forget, ...row }: ConversationRow & { to_forget: 1 | null }, agentId: string): Promise<boolean> {
    return this.#session.atomically(async (session) => {
      const { db } = session;
      if (!(await new ConversationQueries(session).advance(row))) return false;
      await db.updateTable('conversation_states').set({ to_forget }).where('id', '=', row.id).execute();
      const outcome = db.selectFrom('conversation_states').select('outcome').where('id', '=', row.id);
      const insert = db.insertInto('handoffs').values({ conversation_id: row.id, agent_id: agentId, outcome });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
      return true;
    });
  }

  async someOfNumbers(numbers: readonly string[]): Promise<string[]> {
    const query = this.#db.selectFrom('conversation_states').select('id').where('number', 'in', numbers);
    return (await query.limit(ERASED_AT_ONCE).execute()).map(({ id }) => id);
  }

  /** Deletes conversations with their calls, and returns those that there were. Call it in a transaction. */
  async erase(ids: readonly string[]): Promise<Pick<ConversationRow, 'id' | 'ended_at'>[]> {
    const query = this.#db.deleteFrom('conversation_states').where('id', 'in', ids);
    const deleted = await query.returning(['id', 'ended_at', 'platform_call']).execute();
    const notes = deleted.flatMap(({ platform_call }) =>
      platform_call ? { platform_call, erased_at: Date.now() } : [],
    );
    if (notes.length > 0) {
      const insert = this.#db.insertInto('erased_calls').values(notes);
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    }
    return deleted;
  }

  async wasErased(platformCall: string): Promise<boolean> {
    const query = this.#db.selectFrom('erased_calls').select('erased_at').where('platform_call', '=', platformCall);
    return (await query.executeTakeFirst()) !== undefined;
  }

  async pruneErasures(before: number): Promise<void> {
    await this.#db.deleteFrom('erased_calls').where('erased_at', '<', before).execute();
  }

  /** Some that ended before the given time, and still hold a caller's data that may not be kept. */
  async someToForget(before: number): Promise<string[]> {
    const query = this.#db.selectFrom('conversation_states').select('id').where(sql<boolean>`to_forget is not null`);
    return (await query.where('ended_at', '<', before).limit(ROWS_AT_ONCE).execute()).map(({ id }) => id);
  }

  async markForgotten(ids: readonly string[]): Promise<void> {
    const forgotten = { to_forget: null, number: null };
    await this.#db.updateTable('conversation_states').set(forgotten).where('id', 'in', ids).execute();
  }

  /** The active conversations that were last used before the given time, the longest idle first. */
  async idle(before: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('conversation_states')
      .select('id')
      .where('ended_at', 'is', null)
      .where('active_at', '<', before)
      .orderBy('active_at')
      .execute();
    return rows.map(({ id }) => id);
  }

  async oldestId(): Promise<string | undefined> {
    const oldest = this.#db.selectFrom('conversation_states').select('id').orderBy('id').limit(1);
    return (await oldest.executeTakeFirst())?.id;
  }

  /** Deletes some that ended before the given time, with their calls. Returns whether there may be more. */
  async pruneSome(before: number): Promise<boolean> {
    const old = this.#db
      .selectFrom('conversation_states')
      .select('id')
      .where('ended_at', '<', before)
      .limit(PRUNED_AT_ONCE);
    const deleted = await this.#db.deleteFrom('conversation_states').where('id', 'in', old).returning('id').execute();
    return deleted.length === PRUNED_AT_ONCE;
  }
}
