import type { Agent, Named } from '@optree/client';
import {
  definitionOf,
  errorAt,
  type FrozenTool,
  type Issue,
  listOperations,
  readsOf,
  type Tool,
  warningAt,
} from '@optree/tree';
import type { DraftIdentity } from '../drafts/draft-rows.ts';
import { type AgentTable, type AgentVersion, attachmentsOf, type Pin } from './agent-version.ts';
import { placementIssues } from './placement.ts';
import type { Queries } from './queries.ts';

function byId(identities: DraftIdentity[]): Map<string, DraftIdentity> {
  return new Map(identities.map((row) => [row.id, row]));
}

function notLive(noun: string, field: string, id: string, row: DraftIdentity | undefined): Issue {
  return row
    ? errorAt(field, 'attachment_not_live', { noun, name: row.name })
    : errorAt(field, 'attachment_unknown', { noun, id });
}

/** The id or name of each agent that a tool hands off to. */
export function handoffTargets({ operations }: Pick<Tool, 'operations'>): string[] {
  return listOperations(operations ?? []).flatMap(
    ({ operation }) => definitionOf(operation).handsOffTo?.(operation.config) ?? [],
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
  const others = (await queries.agents.identities()).filter(
    ({ id, live_name }) => live_name !== null && id !== self.id,
  );
  const targets = new Set([self.id, self.name, ...others.flatMap(({ id, live_name }) => [id, live_name])]);
  const issues: Issue[] = [];
  const offered = new Set<string>();
  for (const { pin, tool } of pins) {
    const { version, place, field, task } = pin;
    issues.push(...(await placementIssues(tool, pin)));
    for (const target of handoffTargets(tool).filter((name) => !targets.has(name))) {
      issues.push(warningAt(field, 'handoff_target_not_live', { tool: tool.name, version, task, target }));
    }
    const offer = JSON.stringify([place, task, tool.name]);
    if (offered.has(offer)) issues.push(errorAt(field, 'duplicate_tool', { name: tool.name }));
    offered.add(offer);
  }
  return issues;
}

/** An unset var is only a warning, since a conversation may supply vars of its own. */
function unsetVars(source: Agent, pins: readonly LoadedPin[]): Issue[] {
  const set = new Set(['timezone', ...Object.keys(source.vars ?? {})]);
  const issues: Issue[] = [];
  for (const { pin, tool } of pins) {
    const reads = listOperations(tool.operations).flatMap(({ operation }) => readsOf(operation));
    const unset = new Set(reads.flatMap(({ root, path }) => (root === 'vars' ? path[0] : []))).difference(set);
    if (unset.size > 0) issues.push(warningAt(pin.field, 'vars_not_set', { tool: tool.name, names: [...unset] }));
  }
  return issues;
}

async function renameIssues(queries: Queries, id: string, name: string): Promise<Issue[]> {
  const liveName = (await queries.agents.identities(id)).find((row) => row.id === id)?.live_name;
  return liveName && liveName !== name ? [warningAt('name', 'publish_renames', { live_name: liveName })] : [];
}

/** What publishing a draft now would freeze, and every error and warning. */
export async function review(
  queries: Queries,
  table: AgentTable,
  id: string,
  source: Agent,
): Promise<{ frozen: AgentVersion; issues: Issue[] }> {
  const [tools, tasks] = [byId(await queries.tools.identities()), byId(await queries.tasks.identities())];
  const frozen: AgentVersion = { source, tasks: [], pins: [] };
  const issues: Issue[] = [];
  for (const attachment of attachmentsOf(table, source)) {
    const tool = tools.get(attachment.tool_id);
    if (tool?.published_version) frozen.pins.push({ ...attachment, version: tool.published_version });
    else issues.push(notLive('tool', attachment.field, attachment.tool_id, tool));
  }
  for (const [index, { task_id }] of (source.tasks ?? []).entries()) {
    const field = `tasks.${index}.task_id`;
    const row = tasks.get(task_id);
    if (!row?.published_version) {
      issues.push(notLive('task', field, task_id, row));
      continue;
    }
    const taskVersion = (await queries.tasks.versions.require(task_id, row.published_version)).frozen;
    const task = taskVersion.source.name;
    if (frozen.tasks.some(({ name }) => name === task)) {
      issues.push(errorAt(field, 'duplicate_task', { name: task }));
      continue;
    }
    frozen.tasks.push({ id: task_id, name: task });
    for (const pin of taskVersion.pins) {
      frozen.pins.push({ ...pin, field, task });
      const tool = tools.get(pin.tool_id);
      if (tool?.published_version === pin.version) continue;
      issues.push(warningAt(field, 'task_pin_behind', { task, version: pin.version, tool: tool?.name ?? pin.tool_id }));
    }
  }
  const pins = await loadPins(queries, frozen.pins);
  issues.push(...(await pinIssues(queries, { id, name: source.name }, pins)));
  if (table === 'agents') issues.push(...unsetVars(source, pins), ...(await renameIssues(queries, id, source.name)));
  return { frozen, issues };
}
