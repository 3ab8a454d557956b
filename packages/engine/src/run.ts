import {
  APOLOGY,
  boundName,
  DONE,
  definitionOf,
  isFlawed,
  type JsonObject,
  type LiveResult,
  OperationError,
  type RunResult,
  type TestInput,
} from '@optree/tree';
import type { Checked } from './arguments/check.ts';
import { TooMuchToMaskError } from './masking/budget.ts';
import { hideInInput } from './masking/credentials.ts';
import { maskEffect, maskFailure, maskInput, maskReading } from './masking/mask-record.ts';
import { originsOf } from './masking/origins.ts';
import { TOLD, TOLD_ANSWER } from './masking/views.ts';
import type { Plan } from './plan.ts';
import { Recorder } from './recorder.ts';
import { RunContext, type RunOptions, type RunRecord } from './run-context.ts';
import { SettledError } from './steps/transfer.ts';
import { type Walked, walk } from './walk.ts';

export interface RunOutcome {
  /** What a live host gets: DTMF digits, and hidden credentials in `userdata`, are real. */
  live: LiveResult;
  /** `userdata` as the trace shows it. */
  shownUserdata: JsonObject;
  userdataWritten: string[];
  /** Its requests only read, and it wrote no `userdata`, asked its host only for words, and left no step running. */
  onlyRead: boolean;
  /** To pass to the conversation's next run. */
  hidden: string[];
  /** Resolves when the background steps have ended. It never rejects. */
  background: Promise<void> | null;
  /** Masks the steps that have ended, and emits the events that were held for it, and then `event`. */
  report(event?: 'run_finished' | 'background_finished'): RunRecord;
}

/** Why the run cannot start, if it cannot. */
function refusal(
  plan: Plan,
  checked: Checked,
  { secrets, connections, agent }: RunOptions,
): OperationError | undefined {
  if (checked instanceof OperationError) return checked;
  if (typeof checked === 'string') return new OperationError('invalid_arguments', { problem: checked });
  const lacking = plan.connectionNames.filter((name) => !connections?.has(name));
  if (lacking.length > 0)
    return new OperationError('connection_missing', {
      names: lacking.map((name) => boundName(agent?.bindings, 'connections', name)),
    });
  if (secrets.length === plan.secretNames.length) return undefined;
  const missing = plan.secretNames.filter((name) => !secrets.some((secret) => secret.name === name));
  return new OperationError('secret_missing', {
    names: missing.map((name) => boundName(agent?.bindings, 'secrets', name)),
  });
}

function tellModel(
  plan: Plan,
  run: RunContext,
  { failure, responses }: Walked,
): Pick<RunResult, 'llm_response' | 'responses'> {
  if (failure instanceof SettledError) return { llm_response: failure.told, responses: [] };
  if (failure)
    return {
      llm_response: failure.type === 'arguments' ? (run.masker.trace(failure.message, TOLD) as string) : APOLOGY,
      responses: [],
    };
  const { ended_call, handed_off, transferred } = run.endings;
  if (plan.tool.silent || ended_call || handed_off || transferred) return { llm_response: null, responses: [] };
  if (responses.length === 0) return { llm_response: DONE, responses };
  const masked = responses.map(({ operation, response }) => ({
    operation,
    response: run.masker.value(response, TOLD_ANSWER),
  }));
  return { llm_response: JSON.stringify({ responses: masked }), responses: masked };
}

function asMaskingFailure(error: unknown): OperationError {
  if (error instanceof TooMuchToMaskError) return error;
  throw error;
}

function hideInput(run: RunContext): OperationError | undefined {
  try {
    hideInInput(run.masker, run.roots, run.origins.paths, run.options.credentials);
    return undefined;
  } catch (error) {
    return asMaskingFailure(error);
  }
}

/** A run whose answer cannot be masked has failed, since the model cannot be told it. */
function conclude(plan: Plan, run: RunContext, walked: Walked): ReturnType<typeof tellModel> & Pick<Walked, 'failure'> {
  try {
    // A script may have sent as a credential what an earlier step said.
    if (run.origins.lastScript >= 0) {
      for (const [at, effect] of run.effects.entries()) run.effects[at] = maskEffect(effect, run.masker, TOLD);
    }
    return { failure: walked.failure, ...tellModel(plan, run, walked) };
  } catch (error) {
    return { failure: asMaskingFailure(error), llm_response: APOLOGY, responses: [] };
  }
}

/** Runs a plan once. It resolves when the tree ends, and never rejects. */
export async function runPlan(plan: Plan, input: TestInput, options: RunOptions): Promise<RunOutcome> {
  options.onEvent?.({ event: 'run_started', data: { run_id: options.runId } });
  const given = input.arguments ?? {};
  const sent = { args: given, bigIntegers: options.bigIntegers ?? [], timeZone: input.timezone ?? undefined };
  const checking = options.refused ?? plan.checkArguments(sent, options.owner);
  const checked = checking instanceof Promise ? await checking : checking;
  const { args, readings } =
    typeof checked === 'string' || checked instanceof OperationError ? { args: given, readings: [] } : checked;
  const run = new RunContext(input, args, originsOf(plan, options.credentials?.paths), options);
  const recorder = new Recorder(run);
  const refused = hideInput(run) ?? refusal(plan, checked, options);
  const walked = refused ? { failure: refused, responses: [], background: [] } : await walk(run, recorder, plan.chain);

  const { background } = walked;
  const { masker, roots, outbox } = run;
  const { failure, llm_response, responses } = conclude(plan, run, walked);
  const live: LiveResult = {
    run_id: options.runId,
    ok: failure === null,
    duration_ms: recorder.elapsedMs,
    ...(failure ? maskFailure(failure, masker) : { error: null, error_type: null }),
    llm_response,
    llm_is_error: failure !== null,
    effects: run.hostEffects,
    userdata: roots.userdata,
    ...run.endings,
  };
  const shownUserdata = masker.trace(roots.userdata, TOLD) as JsonObject;
  let hasEnded = background.length === 0;
  const noteEnd = (): void => {
    hasEnded = true;
  };
  const userdataWritten = [...run.userdataWritten];
  const onlySpoke = live.effects.every((effect) => definitionOf(effect).isWords);
  return {
    live,
    shownUserdata,
    userdataWritten,
    onlyRead: !run.hasSentWrite && userdataWritten.length === 0 && onlySpoke && hasEnded,
    hidden: [...(masker.hidden?.remembered ?? [])],
    background: hasEnded ? null : Promise.all(background).then(noteEnd),
    // Each report masks anew, since a background step may have found a credential in what an earlier one showed.
    report(event = 'run_finished') {
      const tooldata = masker.trace(roots.tooldata) as JsonObject;
      const steps = recorder.finishedSteps();
      const result: RunResult = { ...live, effects: run.effects, userdata: shownUserdata, responses, tooldata, steps };
      if (readings.length > 0) result.arguments_read = readings.map((reading) => maskReading(reading, masker));
      if (live.ok && steps.some(isFlawed)) result.degraded = true;
      if (hasEnded) outbox.release('script');
      outbox.release('tree');
      const masked = maskInput(input, masker);
      options.onEvent?.({ event, data: result, input: masked });
      return { result, input: masked };
    },
  };
}
