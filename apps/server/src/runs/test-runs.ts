import { freezeTool, planTool } from '@optree/runtime';
import type { JsonPath, RunResult, TestInput, TestReport, Tool, TraceEvent } from '@optree/tree';
import type { EventSink } from '../http/event-stream.ts';
import { newId } from '../store/index.ts';
import type { RunServices } from './run-services.ts';

export interface TestRun {
  toolId: string;
  draft: Tool;
  input: TestInput;
  /** Relative to `arguments`. */
  bigIntegers: readonly JsonPath[];
  stream: EventSink<Exclude<TraceEvent, { event: 'run_finished' }>> | null;
}

/** Runs drafts. */
export class TestRuns {
  readonly #services: RunServices;

  constructor(services: RunServices) {
    this.#services = services;
  }

  /** Throws an `IssuesError` if the tree is empty or a script does not compile. */
  async run({ toolId, draft, input, bigIntegers, stream }: TestRun): Promise<RunResult> {
    const { runtime, admission, active, preferences } = this.#services;
    const plan = planTool(await freezeTool(draft));
    const secrets = await this.#services.secrets.all();
    await preferences.get();
    admission.refuseFor(runtime.refusal(plan, null));
    const runId = newId();
    // The last event is sent with the answer, once the run can be read from the history.
    const onEvent = stream
      ? (event: TraceEvent): void => void (event.event !== 'run_finished' && stream.send(event))
      : undefined;
    const { result } = await active.track(
      { runId, toolId, mode: 'test', plan, tree: draft.operations ?? [] },
      (signal) => runtime.test(plan, input, { runId, secrets, signal, bigIntegers, onEvent }),
    );
    return result;
  }

  async savedTests(draft: Tool): Promise<TestReport> {
    const { runtime, secrets } = this.#services;
    return runtime.savedTests(draft, await secrets.all());
  }
}
