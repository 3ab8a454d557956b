import type { Hook } from '@optree/client';
import { scriptFacts } from '@optree/runtime';
import {
  definitionOf,
  errorAt,
  type FrozenTool,
  type Issue,
  listOperations,
  type Operation,
  readsOf,
  scriptSource,
} from '@optree/tree';
import type { Attachment, Pin } from './agent-version.ts';

type Place = Attachment['place'];

const HOOK_ARGUMENTS: Record<Hook, string[]> = {
  on_enter: [],
  on_exit: ['exit_reason'],
  on_user_turn_completed: ['user_message'],
};

function isHook(place: Place): place is Hook {
  return place in HOOK_ARGUMENTS;
}

async function argumentsReadBy(operation: Operation): Promise<string[]> {
  const source = scriptSource(operation);
  if (source) return (await scriptFacts(source)).args.map(({ name }) => name);
  return readsOf(operation).flatMap(({ root, path }) => (root === 'args' ? path[0] : []));
}

async function argumentsNeeded({ json_schema, operations }: FrozenTool): Promise<Set<string>> {
  const read = (
    await Promise.all(listOperations(operations).map(({ operation }) => argumentsReadBy(operation)))
  ).flat();
  const required = json_schema?.required;
  return new Set([...read, ...(Array.isArray(required) ? required.map(String) : [])]);
}

/** Why a tool cannot be where it is pinned. */
export async function placementIssues(tool: FrozenTool, { place, field, version, task }: Pin): Promise<Issue[]> {
  const pinned = { tool: tool.name, version, task };
  const setting = isHook(place) ? 'hook' : place;
  const issues = listOperations(tool.operations).flatMap(({ operation, path }) => {
    const params = { ...pinned, operation: path };
    if (definitionOf(operation).refusedIn?.some((refused) => refused === setting)) {
      return errorAt(field, 'kind_not_allowed_here', { ...params, kind: operation.kind, place: setting });
    }
    const hook = definitionOf(operation).onlyInHook?.(operation.config);
    return hook && place !== hook ? errorAt(field, 'turn_message_not_allowed_here', params) : [];
  });
  if (!isHook(place)) return issues;
  const supplied = HOOK_ARGUMENTS[place];
  const missing = [...(await argumentsNeeded(tool))].filter((name) => !supplied.includes(name));
  return issues.concat(
    missing.map((name) => errorAt(field, 'hook_lacks_argument', { ...pinned, name, hook: place, supplied })),
  );
}
