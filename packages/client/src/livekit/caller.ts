import { delay, type JobContext, type llm, workflows } from '@livekit/agents';
import { type LocalParticipant, ParticipantKind, type RemoteParticipant } from '@livekit/rtc-node';
import { type EffectOf, type Json, readJson, type TransferOutcome } from '@optree/tree';
import { SipCallError, SipClient } from 'livekit-server-sdk';
import type { ConversationStart } from '../host/conversation.ts';

export type WarmTransferOptions = Omit<
  workflows.WarmTransferTaskOptions,
  'sipCallTo' | 'ringingTimeout' | 'abortSignal' | 'chatCtx'
>;

interface TransferContext {
  /** When the run began to wait. */
  askedAt: number;
  signal: AbortSignal;
  chatCtx: llm.ChatContext;
}

/** Each key's place is its DTMF event code. */
const KEYS = '0123456789*#ABCD';
const KEY_GAP_MS = 300;
const PAUSES_MS: Record<string, number> = { w: 500, W: 1000 };
/** A run waits 5 s longer than a cold transfer rings. The last line may use this much of that. */
const LAST_LINE_SECONDS = 3;
const SIP_OUTCOMES: Record<number, TransferOutcome> = {
  408: 'no_answer',
  480: 'no_answer',
  486: 'busy',
  487: 'no_answer',
  600: 'busy',
  603: 'busy',
};

/** Reaches the caller's web page or phone through the LiveKit room. */
export class Caller {
  readonly #job: JobContext | undefined;
  readonly #caller: RemoteParticipant | undefined;
  readonly #warmTransfer: WarmTransferOptions | undefined;

  constructor(job: JobContext | undefined, caller: RemoteParticipant | undefined, warmTransfer?: WarmTransferOptions) {
    this.#job = job;
    this.#caller = caller;
    this.#warmTransfer = warmTransfer;
  }

  /** Only a SIP participant's numbers are trusted, since a browser can set its own attributes. */
  get details(): Partial<ConversationStart> {
    if (this.#caller?.kind !== ParticipantKind.SIP) return { channel: 'web' };
    const { 'sip.phoneNumber': human_phone_number, 'sip.trunkPhoneNumber': agent_phone_number } =
      this.#caller.attributes;
    return { channel: 'phone', human_phone_number, agent_phone_number };
  }

  /** LiveKit's RPC carries text. An answer that is not JSON is taken as a string. */
  async callPage({ method, payload, timeout }: EffectOf<'frontend_rpc'>): Promise<Json> {
    const { self, identity } = this.#connection();
    const answer = await self.performRpc({
      destinationIdentity: identity,
      method,
      payload: JSON.stringify(payload ?? null),
      responseTimeout: Math.ceil((timeout as number) * 1000),
    });
    try {
      return readJson(answer).value;
    } catch {
      return answer;
    }
  }

  async press(digits: string): Promise<void> {
    const { self } = this.#connection();
    for (const key of digits.replaceAll(' ', '')) {
      if (KEYS.includes(key)) await self.publishDtmf(KEYS.indexOf(key), key);
      await delay(PAUSES_MS[key] ?? KEY_GAP_MS);
    }
  }

  transfer(effect: EffectOf<'transfer'>, context: TransferContext): Promise<TransferOutcome> {
    return effect.mode === 'warm' ? this.#transferWarm(effect, context) : this.#transferCold(effect, context);
  }

  /** Closing the session alone would leave a phone caller listening to silence. */
  hangUp(): void {
    const job = this.#job;
    job?.addShutdownCallback(() => job.deleteRoom());
    job?.shutdown('The conversation ended.');
  }

  async #transferCold(
    { destination, ringing_timeout }: EffectOf<'transfer'>,
    { askedAt }: TransferContext,
  ): Promise<TransferOutcome> {
    const { job, identity } = this.#connection();
    const overrun = Math.max(0, (Date.now() - askedAt) / 1000 - LAST_LINE_SECONDS);
    const ringingTimeout = Math.floor((ringing_timeout as number) - overrun);
    if (ringingTimeout < 1) throw new Error('The lines before the transfer left no time to ring.');
    const sip = new SipClient(job.info.url, job.info.apiKey, job.info.apiSecret);
    try {
      await sip.transferSipParticipant(job.room.name ?? '', identity, `tel:${destination}`, { ringingTimeout });
      return 'connected';
    } catch (error) {
      const outcome = error instanceof SipCallError && SIP_OUTCOMES[error.sipStatusCode ?? 0];
      if (!outcome) throw error;
      return outcome;
    }
  }

  /** A warm transfer. LiveKit does not tell busy from unanswered here, so each failure is reported as an error. */
  async #transferWarm(
    { destination, ringing_timeout }: EffectOf<'transfer'>,
    { signal, chatCtx }: TransferContext,
  ): Promise<TransferOutcome> {
    const dial = { sipCallTo: destination, ringingTimeout: (ringing_timeout as number) * 1000 };
    await workflows.createWarmTransferTask({ ...this.#warmTransfer, ...dial, chatCtx, abortSignal: signal }).run();
    return 'connected';
  }

  #connection(): { job: JobContext; self: LocalParticipant; identity: string } {
    const job = this.#job;
    const self = job?.room.localParticipant;
    if (!job || !self) throw new Error('The agent is in no room. Call optreeAgent in a job, after ctx.connect().');
    if (!this.#caller) throw new Error('The caller is not known. Give optreeAgent a participant.');
    return { job, self, identity: this.#caller.identity };
  }
}
