// The tokens to offer for what has been typed after `{{`.
import { getIn, isJsonObject, type Json, type Root } from '@optree/tree';
import type { Name } from './names.ts';

const SEGMENT = /^[\p{L}\p{M}\p{N}_-]+$/u;
const MOST_INNER_OFFERS = 200;

export interface Offer extends Omit<Name, 'key'> {
  root: Root;
  /** All that goes between the braces. */
  path: string;
}

function keysOf(value: Json | undefined): string[] {
  if (Array.isArray(value)) return Object.keys(value.slice(0, MOST_INNER_OFFERS));
  return isJsonObject(value) ? Object.keys(value) : [];
}

function inner({ root, path, value, schema }: Offer, key: string): Offer {
  const innerSchema = getIn(schema, ['properties', key]) ?? getIn(schema, ['items']);
  return { root, path: `${path}.${key}`, value: getIn(value, [key]), schema: innerSchema };
}

function childrenOf(parent: Offer, most = MOST_INNER_OFFERS): Offer[] {
  const keys = new Set([...keysOf(parent.value), ...keysOf(getIn(parent.schema, ['properties']))]);
  return [...keys]
    .filter((key) => SEGMENT.test(key))
    .slice(0, most)
    .map((key) => inner(parent, key));
}

/** Breadth first, with one item standing for each list. */
function descendantsOf(parents: Offer[]): Offer[] {
  const found = [...parents];
  for (const parent of found) {
    const room = parents.length + MOST_INNER_OFFERS - found.length;
    if (room <= 0) break;
    found.push(...childrenOf(parent, Array.isArray(parent.value) ? 1 : room));
  }
  return found.slice(parents.length);
}

/** At first, the names in scope. Once something is typed, what is inside their values too. */
export function offersFor(names: readonly Name[], typed: string): Offer[] {
  const tops = names
    .filter(({ key }) => SEGMENT.test(key))
    .map(({ key, ...name }) => ({ ...name, path: `${name.root}.${key}` }));
  if (!typed) return tops;
  const [root, key, ...inside] = typed.split('.');
  if (inside.length > 0) {
    const top = tops.find(({ path }) => path === `${root}.${key}`);
    return top ? childrenOf(inside.slice(0, -1).reduce(inner, top)) : [];
  }
  const underRoot = tops.filter((top) => top.root === root);
  const candidates = key === undefined ? tops : underRoot;
  return key === '' ? candidates : [...candidates, ...descendantsOf(candidates)];
}
