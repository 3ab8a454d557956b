import {
  type CodeDetail,
  LIMITS,
  type LogLine,
  type OperationError,
  type Step,
  type StepOf,
  scriptDetailOf,
} from '@optree/tree';
import { maskStep } from './masking/mask-record.ts';
import type { PlanNode } from './plan.ts';
import type { RunContext } from './run-context.ts';

function toMicrosecond(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}

/** A step that has started, and its place among the run's steps. */
export interface OpenStep {
  node: PlanNode;
  step: Step;
  slot: number;
  /** The step as the last result masked it, so that a held event need not mask it again. */
  masked: Step | undefined;
}

/** Times each step. A step is masked when it is emitted, so a credential found later is hidden in earlier steps too. */
export class Recorder {
  readonly #run: RunContext;
  readonly #start: number;
  readonly #slots: (OpenStep | undefined)[] = [];
  /** A step starts as the one before it ends, so one reading of the clock serves both. */
  #lastEndMs: number | undefined;

  constructor(run: RunContext) {
    this.#run = run;
    this.#start = run.ports.clock.monotonic();
  }

  get elapsedMs(): number {
    return toMicrosecond(this.#run.ports.clock.monotonic() - this.#start);
  }

  /** In the order they started. */
  finishedSteps(): Step[] {
    const steps: Step[] = [];
    for (const closed of this.#slots) {
      if (!closed) continue;
      closed.masked = this.#mask(closed);
      steps.push(closed.masked);
    }
    return steps;
  }

  open(node: PlanNode): OpenStep {
    const { path, kind } = node;
    const { options, origins, outbox } = this.#run;
    if (node.index > origins.lastScript) outbox.release('script');
    if (!options.isUnwatched) this.#emitStart(node);
    const step = {
      path,
      kind,
      status: node.isEffect && this.#run.ports.conversation.simulated ? 'simulated' : 'ok',
      started_ms: this.#lastEndMs ?? this.elapsedMs,
      duration_ms: 0,
      detail: node.config,
      published: [],
      error: null,
      error_type: null,
    } as unknown as Step;
    this.#lastEndMs = undefined;
    if (node.background) step.background = true;
    return { node, step, slot: this.#slots.push(undefined) - 1, masked: undefined };
  }

  #emitStart({ path, kind }: PlanNode): void {
    const { options, outbox } = this.#run;
    outbox.send(() => options.onEvent?.({ event: 'step_started', data: { path, kind } }), false);
  }

  #emitEnd(open: OpenStep): void {
    const { options, outbox } = this.#run;
    outbox.send(() => options.onEvent?.({ event: 'step_finished', data: open.masked ?? this.#mask(open) }));
  }

  #maskLine({ level, text }: LogLine): LogLine {
    return { level, text: this.#run.masker.text(text, LIMITS.logLineLength) };
  }

  #mask({ node, step }: OpenStep): Step {
    const { masker } = this.#run;
    if (!node.sendsRequests && !masker.isActive) return step;
    const script = scriptDetailOf(step);
    if (!script) return maskStep(step, masker);
    // A line is cut after it is masked, so that the cut leaves no part of a credential.
    const masked = maskStep({ ...step, detail: { ...script, logs: [] } } as Step, masker) as StepOf<'code'>;
    masked.detail.logs = script.logs.map((line) => this.#maskLine(line));
    return masked;
  }

  #moveLogs(path: string, detail: CodeDetail): void {
    const { options, outbox } = this.#run;
    for (const line of detail.logs)
      outbox.send(() => options.onEvent?.({ event: 'step_log', data: { path, ...this.#maskLine(line) } }));
    Object.assign(detail, { logs: [], logs_dropped: 0 });
  }

  close(open: OpenStep, failure?: OperationError): void {
    const { node, step, slot } = open;
    const { options } = this.#run;
    const endMs = this.elapsedMs;
    if (!node.background) this.#lastEndMs = endMs;
    step.duration_ms = toMicrosecond(endMs - step.started_ms);
    if (failure) {
      Object.assign(step, { status: 'failed' }, failure.fields);
      if (failure.hint) step.hint = failure.hint;
    }
    const script = options.isLive && node.runsScript && scriptDetailOf(step);
    if (script) this.#moveLogs(step.path, script);
    this.#slots[slot] = open;
    if (!options.isUnwatched || node.background) this.#emitEnd(open);
  }
}
