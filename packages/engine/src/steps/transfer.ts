import { type Json, OperationError } from '@optree/tree';
import { performEffect } from './effects.ts';
import { milliseconds, type StepDefinition } from './step.ts';

/** Beyond the ringing: a warm transfer also briefs the person who answers. */
const GRACE_SECONDS = { cold: 5, warm: 95 };

/** A failure that `on_failure` has answered for, so that `on_error` does not. */
export class SettledError extends OperationError {
  /** What the model is told as an error result, or `null` if the run still ends well. */
  readonly told: string | null;

  constructor(cause: OperationError, told: string | null) {
    super(cause.type, cause.message, cause.hint);
    this.told = told;
  }
}

function reasonFor(reply: Json | undefined): string {
  if (reply === 'busy') return 'the line was busy';
  return reply === 'no_answer' ? 'there was no answer' : 'the call could not be put through';
}

export const transfer: StepDefinition<'transfer'> = (config) => {
  const waitMs = milliseconds((config.ringing_timeout as number) + GRACE_SECONDS[config.mode ?? 'cold']);
  return async (run) => {
    let reply: Json | undefined;
    let failure: OperationError | undefined;
    try {
      reply = await performEffect(run, { kind: 'transfer', ...config }, waitMs);
    } catch (error) {
      if (!(error instanceof OperationError) || run.options.signal.aborted) throw error;
      failure = error;
    }
    if (reply === 'connected') return undefined;
    const problem = `The transfer did not connect: ${reasonFor(failure?.type === 'timeout' ? 'no_answer' : reply)}`;
    failure = new OperationError('endpoint_error', failure ? `${problem} (${failure.message})` : problem);
    if (config.on_failure !== 'end_call') throw new SettledError(failure, `${problem}.`);
    await performEffect(run, { kind: 'end_call' }, null);
    run.endings.ended_call = true;
    throw new SettledError(failure, null);
  };
};
