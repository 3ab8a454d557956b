import {
  getIn,
  type Json,
  listOperations,
  type Operation,
  type PublishField,
  publishedKey,
  readsOf,
  type Step,
} from '@optree/tree';
import { resultOf } from '../test-run/step-data.ts';
import { nearestPath } from './nearest-path.ts';

export interface PathFix {
  from: string;
  to: string;
  /** What the result holds at `to`. */
  value: Json;
}

/** For a step that failed on a publish path, the path that was probably meant. */
export function pathFixOf(step: Step, operation: Operation | undefined): PathFix | undefined {
  const result = step.error_type === 'tool_config' ? resultOf(step, operation) : undefined;
  const missed = operation?.publish_fields?.find(({ path }) => (getIn(result, path.split('.')) ?? null) === null);
  const to = result !== undefined && missed && nearestPath(result, missed.path);
  return to ? { from: missed.path, to, value: getIn(result, to.split('.')) as Json } : undefined;
}

/** The field with another path. It keeps its key, unless templates read the new path's key and not the old one. */
export function repointed(field: PublishField, path: string, operations: readonly Operation[]): PublishField {
  const moved = { ...field, path };
  const [oldKey, newKey] = [publishedKey(field), publishedKey(moved)];
  const read = new Set(
    listOperations(operations).flatMap(({ operation }) =>
      readsOf(operation).flatMap((token) => (token.root === field.store ? (token.path[0] ?? []) : [])),
    ),
  );
  return oldKey === newKey || (read.has(newKey) && !read.has(oldKey)) ? moved : { ...moved, key: oldKey };
}
