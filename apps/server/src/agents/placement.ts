// Whether a tool may be attached in a place.
import type { Hook } from '@optree/client';
import { scriptFacts } from '@optree/runtime';
import { definitionOf, type FrozenTool, listOperations, type Operation, readsOf } from '@optree/tree';
import type { Attachment } from './agent-version.ts';

type Place = Attachment['place'];

const HOOK_ARGUMENTS: Record<Hook, readonly string[]> = {
  on_enter: [],
  on_exit: ['exit_reason'],
  on_user_turn_completed: ['user_message'],
};

function isHook(place: Place): place is Hook {
  return place in HOOK_ARGUMENTS;
}

function refusal(operation: Operation, place: Place): string | undefined {
  const setting = isHook(place) ? 'hook' : place;
  if (definitionOf(operation).refusedIn?.some((refused) => refused === setting)) {
    return `has a ${operation.kind}, which a ${setting}'s tool cannot have. Attach it to the agent's own tools`;
  }
  if (operation.kind === 'add_message' && operation.config.scope === 'turn' && place !== 'on_user_turn_completed') {
    return 'has an add_message with scope "turn", which only the tool of on_user_turn_completed can have. Make its scope "conversation"';
  }
  return undefined;
}

async function argumentsReadBy(operation: Operation): Promise<string[]> {
  if (operation.kind === 'code') return (await scriptFacts(operation.config.source_ts)).args.map(({ name }) => name);
  return readsOf(operation).flatMap(({ root, path }) => (root === 'args' ? path.slice(0, 1) : []));
}

async function argumentsNeeded({ json_schema, operations }: FrozenTool): Promise<Set<string>> {
  const read = (
    await Promise.all(listOperations(operations).map(({ operation }) => argumentsReadBy(operation)))
  ).flat();
  const required = json_schema?.required;
  return new Set([...read, ...(Array.isArray(required) ? required.map(String) : [])]);
}

/** Why a tool cannot be there. Each reason completes a sentence that starts with the tool. */
export async function placementProblems(tool: FrozenTool, place: Place): Promise<string[]> {
  const problems = listOperations(tool.operations).flatMap(({ operation, path }) => {
    const reason = refusal(operation, place);
    return reason ? `at operation ${path} ${reason}` : [];
  });
  if (!isHook(place)) return problems;
  const supplied = HOOK_ARGUMENTS[place];
  const offer = supplied.length > 0 ? `only ${supplied.join(', ')}` : 'no arguments';
  const missing = [...(await argumentsNeeded(tool))].filter((name) => !supplied.includes(name));
  return [
    ...problems,
    ...missing.map(
      (name) => `needs the argument ${name}, and ${place} supplies ${offer}. Read it from userdata or vars`,
    ),
  ];
}
