import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Effect, isJsonObject, type Json, type LiveResult } from '@optree/tree';
import { decrypt, encrypt } from '../crypto/cipher.ts';
import { NumberKeys } from '../crypto/number-keys.ts';
import { Signer } from '../crypto/signer.ts';
import { HttpError } from '../http/errors.ts';
import { newId, StoreUnavailableError } from '../store/index.ts';
import { Claims } from './claims.ts';
import type { Delivery } from './delivery.ts';
import type { CallQueries, CallRef, CallRow, Claim } from './queries.ts';

export interface Call {
  /** `null` for an `invoke`. */
  conversationId: string | null;
  /** Its `call_id` or `Idempotency-Key`. */
  name: string;
  /** The tool and its input. Two calls are equal if their requests are, whatever the order of the keys. */
  request: unknown;
  /** For an `invoke`: the caller's number, by which its answer can be erased. */
  number?: string | null | undefined;
  /** Set for a call in a conversation, so that an equal call can take over the effects that were not sent. */
  delivery?: Delivery;
  /** Set if its name may also be that of an equal call which came at the same time. It then merges with that one. */
  mayShareName?: boolean | undefined;
  /** How long it waits for another server to report on an earlier call. By default, until that call is abandoned. */
  patienceMs?: number;
  /** Called when this call starts to wait for an equal one. */
  onMerged?(): void;
}

/** Runs a call. If `run` throws and `hasRun` returns false, the host may make the call again. */
export interface Runner<Result> {
  run(): Promise<Result>;
  hasRun(error: unknown): boolean;
  /** Set if a repeat may run it again, as when `run` only refuses. An earlier call's result is still looked for. */
  isUnrecorded?: boolean;
}

/** Only a tool's result has a `run_id`, and only a tool's call is merged. */
type Answer = Pick<LiveResult, 'effects'> & { run_id?: string };
type Stored = Answer & { unsent?: Effect[] };

/** Repeats of a hung call must not keep the database busy, so each pauses for a tenth of what it has waited. */
const POLL = { leastMs: 50, mostMs: 1000, ofWait: 0.1 };
/** An equal call that keeps one from being claimed may have ended when it is looked for, and this long before that. */
const ENDING_MS = 1000;
/** A call counts as abandoned once its server has not reported on it for this long. */
export const ABANDONED_MS = 15_000;
/** After a database outage every report is old, so a call's server gets this long to report again. */
export const OUTAGE_GRACE_MS = 5000;
export const INVOKE_KEPT_MS = 24 * 60 * 60 * 1000;

export function sortKeys(_key: string, value: Json): Json {
  return isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Runs each call at most once, across servers and restarts. */
export class Calls {
  readonly claims: Claims;
  readonly #store: CallQueries;
  readonly #key: Buffer;
  readonly #signer: Signer;
  readonly #numbers: NumberKeys;

  constructor(store: CallQueries, encryptionKey: Buffer) {
    this.claims = new Claims(store);
    this.#store = store;
    this.#key = encryptionKey;
    this.#signer = new Signer(encryptionKey, 'call');
    this.#numbers = new NumberKeys(encryptionKey);
  }

  /** Returns the result of the same call if it came before, or of an equal one that is running, and otherwise runs it. */
  async once<Result extends Answer>(call: Call, runner: Runner<Result>): Promise<Result> {
    const names = this.#namesOf(call);
    const isRecorded = !runner.isUnrecorded;
    for (;;) {
      const since = isRecorded ? Date.now() - ENDING_MS : Number.MAX_SAFE_INTEGER;
      const taken = isRecorded && (await this.#take(names));
      if (taken) return this.#run(call, taken, runner);
      const claim = { ...names, id: newId() };
      const earlier = await this.#store.latest(claim);
      const repeats = earlier && isRepeatOf(earlier, claim);
      const running = repeats ? undefined : await this.#store.running(claim, since);
      let result: Answer | undefined;
      if (repeats) result = await this.#repeat(call, earlier);
      else if (!isRecorded && !running) return runner.run();
      else if (earlier) await this.#freeKey(earlier);
      else if (running) result = await this.#merge(call, claim, running);
      if (result) return result as Result;
    }
  }

  async pruneInvokes(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted && (await this.#store.pruneSomeInvokes(Date.now() - INVOKE_KEPT_MS)));
  }

  #namesOf({ conversationId, name, request, number }: Call): Omit<Claim, 'id'> {
    const fingerprint = this.#signer.signature(JSON.stringify([conversationId ?? name, request], sortKeys));
    // An `invoke` is identified by its key and request together. A `call_id` is hashed as in Optree 0.1.0.
    const call_key = conversationId ? hash('sha256', JSON.stringify(name), 'base64url') : fingerprint;
    return { conversation_id: conversationId, call_key, fingerprint, number: this.#numbers.keyOf(number) };
  }

  /** Tries twice, because after a failover the first attempt finds its connection dead. */
  #take(names: Omit<Claim, 'id'>): Promise<Claim | undefined> {
    const take = (): Promise<Claim | undefined> => this.claims.take({ ...names, id: newId() });
    return take().catch((error) => (error instanceof StoreUnavailableError ? take() : Promise.reject(error)));
  }

  async #run<Result extends Answer>({ delivery }: Call, claim: Claim, runner: Runner<Result>): Promise<Result> {
    let result: Result;
    try {
      result = await runner.run();
    } catch (error) {
      if (runner.hasRun(error)) this.claims.abandon(claim);
      else await this.claims.release(claim);
      throw error;
    }
    const unsent = delivery?.unsent(result.effects) ?? [];
    const stored: Stored = unsent.length > 0 ? { ...result, unsent } : result;
    await this.claims.finish(claim, encrypt(this.#key, claim.call_key, JSON.stringify(stored)));
    return result;
  }

  #freeKey({ id, conversation_id }: CallRow): Promise<void> {
    return conversation_id === null ? this.#store.release([id as string]) : this.#store.supersede(id as string);
  }

  /** Returns `undefined` if the earlier call turns out never to have run. */
  async #repeat(call: Call, earlier: CallRow): Promise<Answer | undefined> {
    const { id, merged_into } = earlier;
    if (call.mayShareName) return this.#resultFor(call, newId(), { ...earlier, id: merged_into ?? id });
    if (id !== null && merged_into !== null) return this.#resultFor(call, id, { ...earlier, id: merged_into });
    const stored = await this.#wait(call, earlier);
    if (!stored) return undefined;
    const { unsent, ...result } = stored;
    // This answer carries every effect, so a merged call must not get them too.
    if (unsent && id !== null) await this.#store.takeUnsent(id, id);
    return result;
  }

  async #merge(call: Call, claim: Claim, running: CallRow): Promise<Answer | undefined> {
    if (!(await this.#store.merge(claim, running.id as string))) return undefined;
    call.onMerged?.();
    const result = await this.#resultFor(call, claim.id, running);
    if (!result) return undefined;
    const stream = call.delivery?.stream;
    stream?.send({ event: 'run_started', data: { run_id: result.run_id as string, repeated: true } });
    for (const effect of result.effects) stream?.send({ event: 'effect', data: effect });
    return result;
  }

  /** The answer to the call `id`, which was merged into `first`. */
  async #resultFor(call: Call, id: string, first: CallRef): Promise<(Answer & { repeated: true }) | undefined> {
    const stored = await this.#wait(call, first);
    if (!stored) return void (await this.#store.release([id]));
    const { unsent, ...result } = stored;
    const effects = unsent && (await this.#store.takeUnsent(first.id as string, id)) ? unsent : [];
    return { ...result, effects, repeated: true };
  }

  /** Waits for a call to end, wherever it runs. Returns `undefined` if it was refused before it ran. */
  async #wait({ name, patienceMs = Number.POSITIVE_INFINITY }: Call, ref: CallRef): Promise<Stored | undefined> {
    if (ref.id !== null) await this.claims.ended(ref.id);
    const since = performance.now();
    const pauseMs = (): number =>
      Math.min(Math.max((performance.now() - since) * POLL.ofWait, POLL.leastMs), POLL.mostMs);
    let [readAt, readableSince] = [Date.now(), Date.now()];
    let report = { aliveAt: 0, seenAt: since };
    for (; performance.now() - report.seenAt < patienceMs; await sleep(pauseMs())) {
      const row = await this.#store.get(ref).catch((error) => {
        if (error instanceof StoreUnavailableError && Date.now() - readAt < ABANDONED_MS) return null;
        throw error;
      });
      const now = Date.now();
      if (row === null) {
        readableSince = now;
        continue;
      }
      readAt = now;
      if (!row) return undefined;
      if (row.result !== null) return JSON.parse(decrypt(this.#key, row.call_key, row.result));
      if (row.dropped) throw new HttpError('call_answer_dropped', { name });
      if (now - row.alive_at > ABANDONED_MS && now - readableSince > OUTAGE_GRACE_MS) {
        if (row.id !== null) await this.#store.abandon(row.id);
        throw new HttpError('call_cut_short', { name });
      }
      if (row.alive_at !== report.aliveAt) report = { aliveAt: row.alive_at, seenAt: performance.now() };
    }
    throw new HttpError('call_not_ended', { name });
  }
}

function isRepeatOf(earlier: CallRow, { fingerprint }: Claim): boolean {
  if (earlier.conversation_id === null) return Date.now() - earlier.alive_at < INVOKE_KEPT_MS;
  return (earlier.fingerprint ?? fingerprint) === fingerprint;
}
