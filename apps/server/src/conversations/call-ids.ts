import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CallResult } from '@optree/client';
import { HttpError } from '../http/errors.ts';
import { decrypt, encrypt } from '../secrets/cipher.ts';
import type { CallKey, CallStore } from '../store/calls.ts';

interface Claim {
  key: CallKey;
  reportedAt: number;
  /** Set while its result has yet to reach the database. */
  sealed?: string;
}

const POLL_MS = 50;
const REPORT_MS = 3000;
/** A call that nobody has vouched for in this long went down with its server. */
export const ABANDONED_MS = 15_000;

function keyOf(conversation_id: string, callId: string): CallKey {
  return { conversation_id, call_key: hash('sha256', JSON.stringify(callId), 'base64url') };
}

/** Runs each `call_id` of a conversation at most once, across servers and restarts. */
export class CallIds {
  readonly #calls: CallStore;
  readonly #key: Buffer;
  readonly #claims = new Set<Claim>();

  constructor(calls: CallStore, encryptionKey: Buffer) {
    this.#calls = calls;
    this.#key = encryptionKey;
  }

  /** If `run` throws before `hasRun`, the `call_id` may be used again. */
  async once(
    conversationId: string,
    callId: string,
    run: () => Promise<CallResult>,
    hasRun: () => boolean,
  ): Promise<CallResult> {
    const key = keyOf(conversationId, callId);
    while (!(await this.#calls.claim(key))) {
      const first = await this.firstResult(conversationId, callId);
      if (first) return first;
    }
    const claim: Claim = { key, reportedAt: Date.now() };
    this.#claims.add(claim);
    try {
      const result = await run();
      claim.sealed = encrypt(this.#key, key.call_key, JSON.stringify(result));
      // The tool has run, so its caller gets the result even if it has to be stored later.
      await this.#report(claim).catch(() => {});
      return result;
    } catch (error) {
      this.#claims.delete(claim);
      if (!hasRun()) await this.#calls.release(key);
      throw error;
    }
  }

  /** Waits for the call to end, wherever it runs. Gives `undefined` if there never was one. */
  async firstResult(conversationId: string, callId: string): Promise<CallResult | undefined> {
    const key = keyOf(conversationId, callId);
    for (; ; await sleep(POLL_MS)) {
      const call = await this.#calls.get(key);
      if (!call) return undefined;
      if (call.result !== null) return JSON.parse(decrypt(this.#key, key.call_key, call.result));
      if (Date.now() - call.alive_at > ABANDONED_MS) {
        throw new HttpError(
          409,
          `The call "${callId}" was cut short by a server's failure, and may have done part of its work. It is not run again: use a new call_id for that.`,
        );
      }
    }
  }

  /** Vouches for the calls that are running here, and stores the results that could not be stored before. */
  async keepAlive(): Promise<void> {
    for (const claim of this.#claims) if (Date.now() - claim.reportedAt > REPORT_MS) await this.#report(claim);
  }

  async #report(claim: Claim): Promise<void> {
    const { key, sealed } = claim;
    await this.#calls.report(key, sealed);
    claim.reportedAt = Date.now();
    if (sealed) this.#claims.delete(claim);
  }
}
