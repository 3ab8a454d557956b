import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Egress } from '@optree/egress';
import { type Plan, type RunOptions, type RunOutcome, type RunRecord, runPlan, type Secrets } from '@optree/engine';
import { SandboxPool } from '@optree/sandbox';
import {
  bigIntegerArguments,
  type Clock,
  type ConversationPort,
  inputOfTest,
  LIMITS,
  type LiveInput,
  liveChannelOf,
  networkOf,
  OperationError,
  type Ports,
  type Secret,
  type TestInput,
  type TestReport,
  type Tool,
} from '@optree/tree';
import { boundSecret } from './bound-secrets.ts';
import { withoutCredential } from './connections/open.ts';
import { testDifferences } from './differences.ts';
import { freezeTool, planTool } from './freeze.ts';
import { mockedHttp } from './mocked-http.ts';
import { RunShares } from './run-shares.ts';
import { simulatedConversation } from './simulated-conversation.ts';

interface CommonOptions
  extends Pick<RunOptions, 'runId' | 'agent' | 'onEvent' | 'bigIntegers' | 'connections' | 'credentials'> {
  /** All of the workspace's secrets. The run reads those that its plan names, and masks all. */
  secrets: Secrets;
  signal?: AbortSignal;
  /** For a run that nobody could start again: past its share it waits its turn, and does not fail. */
  waitsForRoom?: boolean;
}
export interface TestOptions extends CommonOptions, Pick<RunOptions, 'isUnwatched' | 'isLive' | 'intercept'> {
  /** Replaces the ports that the input's mocks give. */
  ports?(mocked: Ports): Ports;
}
export interface LiveOptions extends CommonOptions {
  conversation: ConversationPort;
  /** The tool whose shares the run uses. The default is the tool's name. */
  toolId?: string;
}

interface RuntimeOptions {
  isAllowedHost(hostPort: string): boolean;
  /** Runs in flight, of which each tool has a share. */
  maxRuns?: number;
}

const clock: Clock = {
  now: Date.now,
  monotonic: () => performance.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
};

export function standInFor(name: string): Secret {
  return { name, value: `stand-in-for-${name}`, hosts: [] };
}

/** A draft has shares of its own, so that testing it takes nothing from its callers. */
function ownerOf({ tool }: Plan, liveToolId: string | null): string {
  return liveToolId ?? `draft of ${tool.name}`;
}

/** Gives the engine its ports: real ones for a live run, and simulated or mocked ones for a test. */
export class Runtime {
  readonly #egress: Egress;
  readonly #pool = new SandboxPool();
  readonly #shares: RunShares;

  constructor({ maxRuns = 1000, ...options }: RuntimeOptions) {
    this.#egress = new Egress(options);
    this.#shares = new RunShares(maxRuns, (owner) => this.#pool.isBehind(owner));
  }

  /** The guarded client, for requests that belong to no run, such as those for tokens. */
  get http(): Pick<Egress, 'send'> {
    return this.#egress;
  }

  /** Keeps connections to an origin open ahead of live runs, until the returned function is called. */
  keepReady(origin: string): () => void {
    return this.#egress.keepReady(origin);
  }

  /** Why a run would now fail before its first step for lack of room, or `null`. A test run has no `liveToolId`. */
  refusal(plan: Plan, liveToolId: string | null): string | null {
    return this.#shares.refusal(ownerOf(plan, liveToolId), plan);
  }

  /** Starts a sandbox process ahead of the first script. */
  warm(): void {
    this.#pool.warm();
  }

  poolStats(): ReturnType<SandboxPool['stats']> {
    return this.#pool.stats();
  }

  async close(): Promise<void> {
    await Promise.all([this.#pool.close(), this.#egress.close()]);
  }

  /** Resolves without waiting for background steps. Its steps are masked, and its result is emitted, at `report`. */
  live(plan: Plan, input: LiveInput, options: LiveOptions): Promise<RunOutcome> {
    const { runId, agent, onEvent, bigIntegers, connections, credentials, conversation, waitsForRoom } = options;
    const run: RunOptions = {
      runId,
      agent,
      onEvent,
      bigIntegers,
      connections,
      credentials,
      owner: ownerOf(plan, options.toolId ?? plan.tool.name),
      ports: { http: this.#egress.live, script: this.#pool, conversation, clock },
      secrets: plan.secretNames.flatMap((name) => boundSecret(options.secrets, agent?.bindings, name) ?? []),
      workspaceSecrets: options.secrets,
      signal: options.signal ?? new AbortController().signal,
      isUnwatched: true,
      isLive: true,
    };
    return this.#run(plan, input.channel ? input : { ...input, channel: liveChannelOf(input) }, run, waitsForRoom);
  }

  /** Emits every event, from `run_started` to `run_finished`, and stays open until its background steps end. */
  async test(plan: Plan, input: TestInput, options: TestOptions): Promise<RunOutcome & RunRecord> {
    const offline = networkOf(input) === 'mocked';
    const http = mockedHttp(input.mocks?.http ?? [], offline ? null : this.#egress);
    const ports = { http, script: this.#pool, conversation: simulatedConversation(input.mocks), clock };
    const secrets = plan.secretNames.flatMap(
      (name) => boundSecret(options.secrets, options.agent?.bindings, name) ?? (offline ? standInFor(name) : []),
    );
    const connections = offline
      ? new Map(plan.connectionNames.map((name) => [name, withoutCredential(name, options.connections?.get(name))]))
      : options.connections;
    const deadline = new AbortController();
    const timer = setTimeout(() => {
      deadline.abort(new OperationError('test_run_timeout'));
    }, LIMITS.testRunMs);
    const signal = options.signal ? AbortSignal.any([options.signal, deadline.signal]) : deadline.signal;
    try {
      const run = {
        ...options,
        owner: ownerOf(plan, null),
        ports: options.ports?.(ports) ?? ports,
        secrets,
        workspaceSecrets: options.secrets,
        connections,
        signal,
      };
      const outcome = await this.#run(plan, input, run, options.waitsForRoom);
      await outcome.background;
      return { ...outcome, ...outcome.report() };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Runs a tool's saved tests, always with the network mocked. Throws as `freezeTool` does. */
  async savedTests(tool: Tool, secrets: Secrets, connections?: RunOptions['connections']): Promise<TestReport> {
    const plan = planTool(await freezeTool(tool));
    const results: TestReport['results'] = [];
    for (const test of tool.tests ?? []) {
      const bigIntegers = bigIntegerArguments(tool.json_schema, test.arguments);
      const { result } = await this.test(plan, inputOfTest(test), {
        runId: crypto.randomUUID(),
        secrets,
        connections,
        bigIntegers,
      });
      const differences = testDifferences(test, result);
      results.push({ name: test.name, passed: differences.length === 0, differences, run: result });
    }
    const reached = new Set(results.flatMap(({ run }) => run.steps.map(({ path }) => path)));
    const paths = [...plan.nodes.keys()];
    const passed = results.filter((result) => result.passed).length;
    const coverage = {
      covered: paths.filter((path) => reached.has(path)),
      uncovered: paths.filter((path) => !reached.has(path)),
    };
    return { passed, failed: results.length - passed, results, coverage };
  }

  /** The run holds its shares until its last background step has ended. */
  async #run(plan: Plan, input: TestInput, options: RunOptions, waitsForRoom = false): Promise<RunOutcome> {
    const { owner, signal } = options;
    const reason = this.#shares.refusal(owner, plan);
    if (reason === null) this.#shares.take(owner, plan);
    else if (!waitsForRoom || !(await this.#shares.takeInTurn(owner, plan, signal))) {
      const refused = new OperationError('no_capacity', { reason });
      return runPlan(plan, input, { ...options, refused });
    }
    let outcome: RunOutcome | undefined;
    try {
      outcome = await runPlan(plan, input, options);
      return outcome;
    } finally {
      if (outcome?.background) void outcome.background.then(() => this.#shares.release(owner, plan));
      else this.#shares.release(owner, plan);
    }
  }
}
