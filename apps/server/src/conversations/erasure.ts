import type { ResponseOf } from '@optree/client';
import type { Change } from '../audit/queries.ts';
import type { NumberKeys } from '../crypto/number-keys.ts';
import type { History } from '../history/history.ts';
import { HttpError, notFound } from '../http/errors.ts';
import type { Caller } from '../http/request.ts';
import type { ToolDrafts } from '../tools/drafts.ts';
import type { Store } from './queries.ts';
import type { Records } from './records.ts';
import type { Scrubs } from './scrubs.ts';
import { signalsOf } from './signals.ts';

type Erased = ResponseOf<'POST /v1/erasures'>;
type ErasedConversation = ResponseOf<'DELETE /v1/conversations/{conversation}'>;

interface ErasureServices {
  store: Store;
  records: Records;
  history: History;
  numbers: NumberKeys;
  tools: ToolDrafts;
  scrubs: Scrubs;
}

/** A host may still repeat the call that ended a conversation, and its `on_exit` may still run. */
const FORGET_AFTER_MS = 60_000;
const SCRUBBED = ['history', 'run_blocks', 'snapshots', 'conversation_states', 'calls', 'tools'] as const;

/**
 * Erases what is stored about callers. No server needs to be told: each checks for erasures in the transaction that
 * writes its queued runs, and a stored answer cannot outlive its conversation's row.
 */
export class Erasure {
  readonly #services: ErasureServices;

  constructor(services: ErasureServices) {
    this.#services = services;
  }

  async ofConversation(caller: Caller, id: string): Promise<ErasedConversation> {
    const { conversations } = await this.#erase(caller, [id]);
    // A saved test may outlive its conversation.
    const saved_tests = await this.#services.tools.removeTests(caller, [id], (test) => test.from_conversation === id);
    if (conversations + saved_tests === 0) throw notFound('conversation', id);
    await this.#services.scrubs.afterErasure();
    return { id, deleted: true, saved_tests };
  }

  /** It works in short transactions, so that live calls get their turn. If it is cut short, it can be asked again. */
  async ofNumber(caller: Caller, typed: string): Promise<Erased> {
    const { store, history, numbers, tools } = this.#services;
    const { certain, guessed } = await numbers.keysOf(typed);
    await history.flush();
    for (const search of [store.conversationSearch, store.runSearch]) {
      if ((await search.storedNumbers(guessed)).length > 0) throw new HttpError('number_incomplete');
    }
    const erased = { conversations: 0, runs: 0, saved_tests: 0 };
    if (certain.length === 0) return erased;
    await store.transaction(async (tx) => {
      await tx.runs.refuseStarted(certain);
      // The record leaves out the number, since nothing of it may stay.
      await tx.audit.record(caller, { action: 'erased', subject: { type: 'number' } });
    });
    const erasedIds = new Set<unknown>();
    for (;;) {
      const ids = await store.conversations.someOfNumbers(certain);
      const some =
        ids.length > 0
          ? await this.#erase(caller, ids, 'number')
          : { conversations: 0, runs: await this.#eraseSomeRuns(certain) };
      if (ids.length === 0 && some.runs === 0) break;
      for (const id of ids) erasedIds.add(id);
      erased.conversations += some.conversations;
      erased.runs += some.runs;
    }
    await store.transaction(async (tx) => {
      await tx.answers.erase('number', certain);
      await tx.scrubs.mark(SCRUBBED);
    });
    erased.saved_tests = await tools.removeTests(
      caller,
      ['"from_conversation"', '"human_phone_number"'],
      (test) => erasedIds.has(test.from_conversation) || certain.includes(numbers.keyOf(test.human_phone_number) ?? ''),
    );
    await this.#services.scrubs.afterErasure();
    return erased;
  }

  /** Clears the caller's data from the ended conversations of agents that keep timings and outcomes only. */
  async forgetEnded(stopped: AbortSignal): Promise<void> {
    const { store, records } = this.#services;
    while (!stopped.aborted) {
      const ids = await store.conversations.someToForget(Date.now() - FORGET_AFTER_MS);
      if (ids.length === 0) return;
      for (const id of ids) await records.update(id, () => ({ forgotten: true }));
      await store.answers.erase('conversation_id', ids);
      await store.conversations.markForgotten(ids);
    }
  }

  #eraseSomeRuns(numbers: string[]): Promise<number> {
    return this.#services.store.transaction(async (tx) => {
      const runs = await tx.runs.eraseSomeOfNumbers(numbers);
      if (runs > 0) await tx.scrubs.mark(SCRUBBED);
      return runs;
    });
  }

  /** A conversation that is still going ends without its `on_exit`, which would store the caller's data again. */
  async #erase(caller: Caller, ids: string[], via?: 'number'): Promise<Omit<Erased, 'saved_tests'>> {
    const { store, records } = this.#services;
    const { runs, deleted } = await store.transaction(async (tx) => {
      const runs = await tx.runs.eraseOfConversations(ids);
      const deleted = await tx.conversations.erase(ids);
      const changes = deleted.map(
        ({ id }): Change => ({ action: 'erased', subject: { type: 'conversation', id }, via }),
      );
      await tx.audit.record(caller, ...changes);
      if (runs + deleted.length > 0) await tx.scrubs.mark(SCRUBBED);
      return { runs, deleted };
    });
    for (const { id } of deleted.filter(({ ended_at }) => ended_at === null)) {
      records.uncache(id);
      // A server that misses a signal only waits for its timeouts.
      for (const type of ['hung_up', 'closed'] as const) store.bus.publish(signalsOf(id), { type }).catch(() => {});
    }
    return { conversations: deleted.length, runs };
  }
}
