// Rewrites what operations read. Whatever is not changed stays the same object.
import {
  BRANCHES,
  isJsonObject,
  type Json,
  KINDS,
  mapValues,
  type Operation,
  parseTemplate,
  type Root,
  readsOf,
  type TemplatePart,
  withPath,
} from '@optree/tree';
import { identical } from '../../fields/identical.ts';
import { inputReads, renameInputReads } from '../script-syntax/input-reads.ts';
import { sourceOf } from '../script-syntax/source-of.ts';

export interface Key {
  root: Root;
  key: string;
}

function mapStrings(value: Json, change: (text: string) => string): Json {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  return isJsonObject(value) ? mapValues(value, (item) => mapStrings(item, change)) : value;
}

/** Spells each part of each template anew. */
export function rewriteTokens(operation: Operation, spell: (part: TemplatePart) => string): Operation {
  const { templates } = KINDS[operation.kind];
  const before = (operation.config ?? {}) as Record<string, Json>;
  const config = mapValues(before, (value, name) =>
    Object.hasOwn(templates, name) ? mapStrings(value, (text) => parseTemplate(text).map(spell).join('')) : value,
  );
  return identical(config, before) ? operation : ({ ...operation, config } as Operation);
}

/** How many times an operation reads a key, in its templates or its script. */
export function countReads(operation: Operation, { root, key }: Key): number {
  const source = sourceOf(operation);
  const reads = source.includes(key)
    ? inputReads(source)
    : readsOf(operation).map(({ root, path }) => ({ root, key: path[0] }));
  return reads.filter((read) => read.root === root && read.key === key).length;
}

export function renameReads(operation: Operation, from: Key, to: Key): Operation {
  const source = sourceOf(operation);
  if (source)
    return {
      ...operation,
      config: { ...operation.config, source_ts: renameInputReads(source, from, to) },
    } as Operation;
  return rewriteTokens(operation, (part) =>
    part.type === 'token' && part.root === from.root && part.path[0] === from.key
      ? withPath(part, to.root, [to.key, ...part.path.slice(1)])
      : part.raw,
  );
}

type Visit<State> = (operation: Operation, path: string, state: State) => [Operation, State];

/** Visits operations in the order that they run, handing each the state that the one before it on its path left. */
export function rewriteInOrder<State>(chain: Operation[], start: State, visit: Visit<State>, prefix = ''): Operation[] {
  let state = start;
  const rewritten = chain.map((operation, index) => {
    let changed: Operation;
    [changed, state] = visit(operation, `${prefix}${index}`, state);
    for (const branch of BRANCHES) {
      const inner = changed[branch] && rewriteInOrder(changed[branch], state, visit, `${prefix}${index}.${branch}.`);
      if (inner !== changed[branch]) changed = { ...changed, [branch]: inner };
    }
    return changed;
  });
  return rewritten.every((operation, index) => operation === chain[index]) ? chain : rewritten;
}
