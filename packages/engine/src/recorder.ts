import { type CodeDetail, LIMITS, type OperationError, type Step } from '@optree/tree';
import { maskRecord } from './masking/mask-record.ts';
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
}

/** Times each step, and lets none out, to an event or the result, but finished and masked. */
export class Recorder {
  readonly #run: RunContext;
  readonly #start: number;
  readonly #slots: (Step | undefined)[] = [];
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
  get finishedSteps(): Step[] {
    return this.#slots.filter((step) => step !== undefined);
  }

  open(node: PlanNode): OpenStep {
    const { path, kind } = node;
    this.#run.options.onEvent?.({ event: 'step_started', data: { path, kind } });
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
    return { node, step, slot: this.#slots.push(undefined) - 1 };
  }

  #settleLogs(path: string, detail: CodeDetail): void {
    const { masker, options } = this.#run;
    detail.logs = detail.logs.map(({ level, text }) => ({ level, text: masker.text(text, LIMITS.logLineLength) }));
    if (!options.onLog) return;
    for (const line of detail.logs) options.onLog(path, line);
    Object.assign(detail, { logs: [], logs_dropped: 0 });
  }

  close({ node, step, slot }: OpenStep, failure?: OperationError): void {
    const { masker, options } = this.#run;
    const endMs = this.elapsedMs;
    if (!node.background) this.#lastEndMs = endMs;
    step.duration_ms = toMicrosecond(endMs - step.started_ms);
    if (failure) {
      Object.assign(step, { status: 'failed', error: failure.message, error_type: failure.type });
      if (failure.hint) step.hint = failure.hint;
    }
    if (step.kind === 'code') this.#settleLogs(step.path, step.detail);
    const masked = node.sendsRequests || masker.isActive ? maskRecord(step, masker) : step;
    this.#slots[slot] = masked;
    options.onEvent?.({ event: 'step_finished', data: masked });
  }
}
