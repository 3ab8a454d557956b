import type { Agent, Named } from '@optree/client';
import { type FrozenTool, type Issue, listOperations, readsOf, type Tool } from '@optree/tree';
import type { Head } from '../drafts/draft-rows.ts';
import { type AgentTable, type AgentVersion, attachmentsOf, type Pin } from './agent-version.ts';
import { placementProblems } from './placement.ts';
import type { Queries } from './queries.ts';

function issue(severity: Issue['severity'], field: string, problem: string): Issue {
  return { severity, path: null, field, message: `${field}: ${problem}.` };
}

function byId(heads: Head[]): Map<string, Head> {
  return new Map(heads.map((head) => [head.id, head]));
}

function notLive(noun: string, field: string, id: string, head: Head | undefined): Issue {
  const problem = head
    ? `the ${noun} "${head.name}" has no live version. Publish it first`
    : `there is no ${noun} with the id "${id}"`;
  return issue('error', field, problem);
}

/** The id or name of each agent that a tool hands off to. */
export function handoffTargets({ operations }: Pick<Tool, 'operations'>): string[] {
  return listOperations(operations ?? []).flatMap(({ operation }) =>
    operation.kind === 'handoff' ? (operation.config.target_agent_id ?? operation.config.agent_name ?? '') : [],
  );
}

type LoadedPin = { pin: Pin; tool: FrozenTool };

export async function loadPins(queries: Queries, pins: readonly Pin[]): Promise<LoadedPin[]> {
  const loaded: LoadedPin[] = [];
  for (const pin of pins) {
    loaded.push({ pin, tool: (await queries.tools.versions.require(pin.tool_id, pin.version)).frozen.tool });
  }
  return loaded;
}

/** Checks the pinned versions against their places. `self` is about to be live, so it may be handed off to. */
export async function pinIssues(queries: Queries, self: Named, pins: readonly LoadedPin[]): Promise<Issue[]> {
  const others = (await queries.agents.heads()).filter(({ id, live_name }) => live_name !== null && id !== self.id);
  const targets = new Set([self.id, self.name, ...others.flatMap(({ id, live_name }) => [id, live_name])]);
  const issues: Issue[] = [];
  const offered = new Set<string>();
  for (const { pin, tool } of pins) {
    const { version, place, field, task } = pin;
    const subject = `${tool.name} (version ${version}${task === undefined ? '' : `, in the task "${task}"`})`;
    for (const problem of await placementProblems(tool, place))
      issues.push(issue('error', field, `${subject} ${problem}`));
    for (const target of handoffTargets(tool).filter((name) => !targets.has(name))) {
      issues.push(issue('warning', field, `${subject} hands off to "${target}", which is not a published agent yet`));
    }
    const offer = JSON.stringify([place, task, tool.name]);
    if (offered.has(offer))
      issues.push(issue('error', field, `there is already a tool named ${tool.name}. Remove one`));
    offered.add(offer);
  }
  return issues;
}

/** Only a warning, since a conversation may bring vars of its own. */
function unsetVars(source: Agent, pins: readonly LoadedPin[]): Issue[] {
  const set = new Set(['timezone', ...Object.keys(source.vars ?? {})]);
  const issues: Issue[] = [];
  for (const { pin, tool } of pins) {
    const reads = listOperations(tool.operations).flatMap(({ operation }) => readsOf(operation));
    const unset = new Set(reads.flatMap(({ root, path }) => (root === 'vars' ? path.slice(0, 1) : []))).difference(set);
    if (unset.size === 0) continue;
    const names = Array.from(unset, (name) => `vars.${name}`).join(', ');
    issues.push(issue('warning', pin.field, `${tool.name} reads ${names}, which this agent does not set`));
  }
  return issues;
}

async function renameIssues(queries: Queries, id: string, name: string): Promise<Issue[]> {
  const liveName = (await queries.agents.heads(id)).find((head) => head.id === id)?.live_name;
  if (!liveName || liveName === name) return [];
  const problem = `publishing renames this agent, so hosts and handoffs that call it "${liveName}" will no longer reach it`;
  return [issue('warning', 'name', problem)];
}

/** What publishing a draft now would freeze, and every error and warning. */
export async function review(
  queries: Queries,
  table: AgentTable,
  id: string,
  source: Agent,
): Promise<{ frozen: AgentVersion; issues: Issue[] }> {
  const [tools, tasks] = [byId(await queries.tools.heads()), byId(await queries.tasks.heads())];
  const frozen: AgentVersion = { source, tasks: [], pins: [] };
  const issues: Issue[] = [];
  for (const attachment of attachmentsOf(table, source)) {
    const tool = tools.get(attachment.tool_id);
    if (tool?.published_version) frozen.pins.push({ ...attachment, version: tool.published_version });
    else issues.push(notLive('tool', attachment.field, attachment.tool_id, tool));
  }
  for (const [index, { task_id }] of (source.tasks ?? []).entries()) {
    const field = `tasks.${index}.task_id`;
    const head = tasks.get(task_id);
    if (!head?.published_version) {
      issues.push(notLive('task', field, task_id, head));
      continue;
    }
    const taskVersion = (await queries.tasks.versions.require(task_id, head.published_version)).frozen;
    const task = taskVersion.source.name;
    if (frozen.tasks.some(({ name }) => name === task)) {
      issues.push(issue('error', field, `there is already a task named "${task}". Remove one`));
      continue;
    }
    frozen.tasks.push({ id: task_id, name: task });
    for (const pin of taskVersion.pins) {
      frozen.pins.push({ ...pin, field, task });
      const tool = tools.get(pin.tool_id);
      if (tool?.published_version === pin.version) continue;
      const problem = `the task "${task}" pins version ${pin.version} of ${tool?.name}, which is not the live one. Publish the task to move it`;
      issues.push(issue('warning', field, problem));
    }
  }
  const pins = await loadPins(queries, frozen.pins);
  issues.push(...(await pinIssues(queries, { id, name: source.name }, pins)));
  if (table === 'agents') issues.push(...unsetVars(source, pins), ...(await renameIssues(queries, id, source.name)));
  return { frozen, issues };
}
