// Reads a value by the path of a token or of a publish field, which may hold `*`.
import { getIn, getOwn, isJsonObject, type Json, type JsonObject, type JsonPath } from './json.ts';

/** `*` in a path. It is not a string, because any string can be a key. */
export const EVERY = null;
export type PathStep = string | typeof EVERY;
export type ValuePath = readonly PathStep[];

/** A value that a path leads to, and what holds it. */
export interface Place {
  value: Json;
  parent: Json[] | JsonObject | undefined;
  key: string;
  /** It is an item of a list already, so it is not a list of one. */
  isItem: boolean;
}

/** The key of an XML element's text, where it has attributes or children too. */
export const XML_TEXT = '#text';

/** A constructor that returns another object gives that object the private fields of its subclass. */
class Existing {
  constructor(object: JsonObject) {
    // biome-ignore lint/correctness/noConstructorReturn: this is how a plain object gets a private field.
    return object;
  }
}

/** Nothing lists or copies a private field, and it costs far less than `defineProperty` or a `WeakSet` does. */
class XmlElement extends Existing {
  readonly #isElement = true;

  static has(value: JsonObject): boolean {
    return #isElement in value && value.#isElement;
  }
}

/** XML writes a list of one as that one element, so paths must be able to tell an element from an object of values. */
export function markXmlElement(element: JsonObject): void {
  new XmlElement(element);
}

export function isXmlElement(value: Json | undefined): boolean {
  return isJsonObject(value) && XmlElement.has(value);
}

function isLoneElement({ value, parent, isItem }: Place): boolean {
  return !isItem && !Array.isArray(value) && (isXmlElement(value) || isXmlElement(parent));
}

function childOf(place: Place, key: string): Place | undefined {
  const value = getOwn(place.value, key);
  if (value !== undefined) return { value, parent: place.value as JsonObject, key, isItem: Array.isArray(place.value) };
  // An element with no attribute this time is only its text.
  if (key === XML_TEXT && typeof place.value === 'string') return place;
  return key === '0' && isLoneElement(place) ? { ...place, isItem: true } : undefined;
}

/** An element that was stored as JSON has lost its mark. It shows by holding the next key, which none of its values does. */
function readsAsOneItem({ value, isItem }: Place, next: PathStep | undefined): boolean {
  if (isItem || value === null || Array.isArray(value)) return false;
  if (!isJsonObject(value)) return true;
  const holdsNext = (holder: Json): boolean => typeof next === 'string' && getOwn(holder, next) !== undefined;
  return holdsNext(value) && !Object.values(value).some(holdsNext);
}

function itemsOf(place: Place, next: PathStep | undefined): Place[] | undefined {
  if (isLoneElement(place) || readsAsOneItem(place, next)) return [{ ...place, isItem: true }];
  if (typeof place.value !== 'object' || place.value === null) return undefined;
  return Object.keys(place.value).map((key) => childOf(place, key) as Place);
}

/** Adds the places to `found`. Gives whether the path is there, which it also is in an empty list. */
function collect(place: Place, path: ValuePath, at: number, found: Place[], keepsGaps = false): boolean {
  const step = path[at];
  if (step === undefined) return found.push(place) > 0;
  if (step === EVERY) {
    const items = itemsOf(place, path[at + 1]);
    let isThere = items?.length === 0;
    for (const item of items ?? []) {
      if (collect(item, path, at + 1, found, keepsGaps)) isThere = true;
      else if (keepsGaps) found.push({ ...item, value: null });
    }
    return isThere;
  }
  const child = childOf(place, step);
  if (child) return collect(child, path, at + 1, found, keepsGaps);
  // XML writes a list of none by leaving the element out, and an element with nothing in it is "".
  return path[at + 1] === EVERY && (place.value === '' || isXmlElement(place.value));
}

function plainValue({ value }: Place): Json {
  return value;
}

/**
 * The value at a path, as `read` gives it. With `*` it is one flat list, without the items that lack the rest of the
 * path. If they all lack it the path is missing, so that a mistyped key never passes for an empty list.
 */
export function valueAt(root: Json | undefined, path: ValuePath, read = plainValue): Json | undefined {
  if (root === undefined) return undefined;
  const hasEvery = path.includes(EVERY);
  // Most values are simply there, and need no places.
  const plain = hasEvery || read !== plainValue ? undefined : getIn(root, path as JsonPath);
  if (plain !== undefined) return plain;
  let place: Place | undefined = { value: root, parent: undefined, key: '', isItem: false };
  if (hasEvery) {
    const found: Place[] = [];
    return collect(place, path, 0, found) ? found.map(read) : undefined;
  }
  for (let at = 0; place && at < path.length; at++) place = childOf(place, path[at] as string);
  return place && read(place);
}

/** Each value that a path leads to, with `null` for an item that lacks it. A path that is missing gives one `null`. */
export function eachValueAt(root: Json, path: ValuePath): Json[] {
  const found: Place[] = [];
  const isThere = collect({ value: root, parent: undefined, key: '', isItem: false }, path, 0, found, true);
  return isThere ? found.map(plainValue) : [null];
}
