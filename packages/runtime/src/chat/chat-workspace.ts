// What a chat needs of the place where it is held: a server's workspace, or a folder of files.
import type { Egress } from '@optree/egress';
import { type KnownCredentials, type Plan, type RunOutcome, type RunRecord, sharedCredentials } from '@optree/engine';
import {
  type AgentModel,
  type Bindings,
  type ChatHook,
  type ConnectionPort,
  handoffTargets,
  type LiveInput,
  OperationError,
  type SavedTest,
  type TestInput,
  type Tool,
} from '@optree/tree';
import { reachableFrom } from '../conversation/reachable.ts';
import { freezeTool, IssuesError, planTool } from '../freeze.ts';
import type { TestOptions } from '../runtime.ts';

export interface ChatTool {
  id: string;
  tool: Tool;
  /** A draft that cannot run yet is still offered, so that its name and its schema can be tried first. */
  plan: Plan | IssuesError;
  /** Their mocks answer its requests. */
  tests: SavedTest[];
}

export interface ChatAgent extends Pick<LiveInput, 'timezone' | 'locale' | 'vars'> {
  id: string;
  name: string;
  instructions?: string | null | undefined;
  model?: AgentModel | null | undefined;
  bindings?: Bindings | null | undefined;
  tools: ChatTool[];
  /** By the task's name. */
  tasks: Map<string, ChatTool[]>;
  hooks: Partial<Record<ChatHook, ChatTool>>;
}

export interface ChatRun {
  toolId: string;
  agent: ChatAgent;
  plan: Plan;
  input: TestInput;
  options: Pick<TestOptions, 'runId' | 'bigIntegers' | 'credentials' | 'ports'>;
}

export interface ChatWorkspace {
  /** The guarded client, for the model's requests. */
  http: Pick<Egress, 'send'>;
  /** How long the model may send nothing. The default is `LIMITS.modelSilenceMs`. */
  silenceMs?: number;
  agent(idOrName: string): Promise<ChatAgent | undefined>;
  connection(name: string): Promise<ConnectionPort | undefined>;
  newRunId(): string;
  run(run: ChatRun): Promise<RunOutcome & RunRecord>;
}

export async function chatTool(id: string, tool: Tool): Promise<ChatTool> {
  const plan = await freezeTool(tool).then(planTool, (error) => {
    if (error instanceof IssuesError) return error;
    throw error;
  });
  return { id, tool, plan, tests: tool.tests ?? [] };
}

export function planOf({ tool, plan }: ChatTool): Plan {
  if (plan instanceof IssuesError)
    throw new OperationError('draft_cannot_run', { tool: tool.name, cause: plan.message });
  return plan;
}

/** The tools that the model may call: the agent's own or, during a task, that task's. */
export function offeredTools({ name, tools, tasks }: ChatAgent, task: string | null | undefined): ChatTool[] {
  const offered = task ? tasks.get(task) : tools;
  if (!offered) throw new OperationError('no_such_task', { agent: name, task: `${task}`, offered: [...tasks.keys()] });
  return offered;
}

function plansOf({ tools, tasks, hooks }: ChatAgent): Plan[] {
  const all = [tools, ...tasks.values(), Object.values(hooks)].flat();
  return all.flatMap(({ plan }) => (plan instanceof IssuesError ? [] : plan));
}

/** One tool may obtain a credential that only another one sends, even after a handoff. */
export async function credentialPaths(
  agent: ChatAgent,
  find: (idOrName: string) => Promise<ChatAgent>,
): Promise<KnownCredentials['paths']> {
  const reached = await reachableFrom(
    agent,
    (each) => plansOf(each).flatMap(({ tool }) => handoffTargets(tool)),
    // A handoff to a draft that cannot be loaded fails too, so its tools send nothing.
    (target) => find(target).catch(() => undefined),
  );
  return sharedCredentials(reached.flatMap(plansOf));
}
