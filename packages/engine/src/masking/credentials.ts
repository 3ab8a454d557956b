// Registers with the masker the credentials that a run is given, receives and sends.
import {
  forEachLeaf,
  getIn,
  type HttpRequest,
  isJsonObject,
  type Json,
  type JsonObject,
  type Roots,
  valueAt,
} from '@optree/tree';
import {
  isCredentialField,
  isCredentialHeader,
  isCredentialKey,
  isCredentialParameter,
  isCredentialPart,
  isWrappedValue,
} from './credential-names.ts';
import { HIDDEN } from './labels.ts';
import type { Masker } from './masker.ts';
import type { DataPath } from './origins.ts';
import { DISTINCTIVE_LENGTH, looksRandom, SHORTEST_SEARCHED, withoutDomains } from './parts.ts';
import { formValuesNamed, valuesNamed } from './text-fields.ts';

/** The credentials that are known from a conversation's earlier runs and its other tools. */
export interface KnownCredentials {
  /** The texts that those runs hid. */
  hidden: readonly string[];
  /** The masked form of each `userdata` value that has one. */
  masked: JsonObject;
  /** From `sharedCredentials`. */
  paths: readonly DataPath[];
}

/**
 * Hides each string or number that `isHidden` picks by its place, and returns them all. A list's item and a wrapped
 * value go by the key of what holds them.
 */
export function markWhere(
  masker: Masker,
  value: Json,
  isHidden: (leaf: Json, key: string) => boolean,
  marked: Json[] = [],
): Json[] {
  function visit(parent: Json[] | JsonObject, key: string | number, child: Json, name: string): void {
    if (typeof child === 'object') visitChildren(child, name);
    else if (typeof child !== 'boolean' && isHidden(child, name)) {
      masker.markHidden(parent, `${key}`);
      marked.push(child);
    }
  }
  function visitChildren(parent: Json, name: string): void {
    if (Array.isArray(parent)) {
      for (let at = 0; at < parent.length; at++) visit(parent, at, parent[at] as Json, name);
    } else if (isJsonObject(parent)) {
      const isWrapper = isCredentialKey(name);
      for (const key in parent) visit(parent, key, parent[key] as Json, isWrapper && isWrappedValue(key) ? name : key);
    }
  }
  visitChildren(value, '');
  return marked;
}

/** What a form-encoded answer holds under the well-known keys. */
export function credentialsInForm(answer: Json | undefined): string[] {
  return typeof answer === 'string' && /^[\w.-]+=/.test(answer) ? formValuesNamed(answer, isCredentialKey) : [];
}

/** Hides what an answer holds under the well-known keys, and its copies of values too short to search for. */
export function hideInAnswer(masker: Masker, answer: Json): void {
  // An answer comes again as its operation's result. With nothing hidden so far, a second search would find nothing.
  if (answer === masker.lastAnswer && !masker.hidden) return;
  masker.lastAnswer = answer;
  const short = masker.hidden?.short;
  masker.hideTexts(markWhere(masker, answer, (leaf, key) => short?.has(leaf) || isCredentialKey(key)));
  masker.hideTexts(credentialsInForm(answer));
}

/** Hides what the host and the conversation's earlier runs have put into a run's data. */
export function hideInInput(masker: Masker, roots: Roots, paths: readonly DataPath[], known?: KnownCredentials): void {
  // No run writes a secret to `userdata`, so a token there is the host's or an API's.
  masker.note('received', roots.userdata);
  masker.hideTexts(known?.hidden ?? [], 'data');
  const short = masker.hidden?.short;
  const isHidden = (leaf: Json, key: string): boolean =>
    isCredentialKey(key) || (short?.has(leaf) === true && `${leaf}`.length >= SHORTEST_SEARCHED);
  masker.hideTexts(markWhere(masker, roots.vars, isHidden, markWhere(masker, roots.userdata, isHidden)));
  for (const [key, told] of Object.entries(known?.masked ?? {})) {
    const kept = getIn(roots.userdata, [key]);
    if (kept === undefined) continue;
    const values: Json[] = [];
    forEachLeaf(told, (leaf, path) => {
      if (leaf === HIDDEN) values.push(getIn(kept, path) ?? null);
    });
    // Values that came in a list go back into one, which decides how far they are searched for.
    masker.hideTexts(typeof kept === 'object' ? [values] : values, 'data');
    masker.mark(roots.userdata, key, { told, kept });
  }
  for (const [root, ...path] of paths) {
    // The caller's own values may be spoken back, so they are hidden only by their text and not by their place.
    if (root === 'args' || root === 'system_vars') masker.hideTexts([valueAt(roots[root], path) ?? null]);
    else masker.hideAt(roots[root], path);
  }
}

/** The `user:password` of a Basic header. */
export function basicPair(header: string): string | undefined {
  const encoded = /^\s*basic\s+(\S+)/i.exec(header)?.[1];
  return encoded && Buffer.from(encoded, 'base64').toString();
}

/** The secret parts of a header's value: what follows its scheme, a Basic password, or the keys among its pairs. */
export function credentialsInHeader(value: string): string[] {
  const pair = basicPair(value);
  if (pair !== undefined) {
    const [user = '', password = ''] = pair.split(/:(.*)/s);
    return [password.length > 1 ? password : user];
  }
  const pairs = Array.from(value.matchAll(/(?:^|[\s;,])([\w.-]+)="?([^\s;,"=][^\s;,"]*)/g));
  if (pairs.length === 0) return [value.trim().replace(/^[\w-]+\s+/, '')];
  return pairs.flatMap(([pair, name = '', text = '']) =>
    isCredentialPart(name) || (looksRandom(text) && looksRandom(withoutDomains(pair))) ? text : [],
  );
}

function credentialsIn({ url, headers }: HttpRequest, body: Json): string[] {
  const found: string[] = [];
  for (const name of Object.keys(headers))
    if (isCredentialHeader(name)) found.push(...credentialsInHeader(headers[name] as string));
  if (url.includes('?')) found.push(...formValuesNamed(url.slice(url.indexOf('?')), isCredentialParameter));
  if (typeof body === 'string')
    return found.concat(formValuesNamed(body, isCredentialField), valuesNamed(body, isCredentialField));
  forEachLeaf(body, (leaf, path) => {
    if (typeof leaf === 'string' && isCredentialField(`${path.at(-1)}`)) found.push(leaf);
  });
  return found;
}

function isMostlySecret(masker: Masker, text: string): boolean {
  return masker.secretsIn(text).some(({ start, end }) => (end - start) * 2 >= text.length);
}

/** What a request sends as a credential, other than secrets. */
export function sentCredentials(masker: Masker, request: HttpRequest, body: Json): string[] {
  return credentialsIn(request, body).filter(
    (text) => text.length >= SHORTEST_SEARCHED && !isMostlySecret(masker, text),
  );
}

/** Hides whatever a request sends as a credential, wherever it came from. A secret keeps its own label. */
export function hideInRequest(masker: Masker, roots: Roots, request: HttpRequest, body: Json): void {
  const sent = sentCredentials(masker, request, body);
  masker.hideTexts(sent);
  for (const header of Object.values(request.headers)) {
    const pair = basicPair(header);
    if (pair) masker.hideDerived(pair, header.trim().replace(/^basic\s+/i, ''));
  }
  const short = sent.filter((text) => text.length < DISTINCTIVE_LENGTH);
  if (short.length === 0) return;
  for (const data of [roots.tooldata, roots.userdata, roots.vars])
    markWhere(masker, data, (leaf) => short.includes(`${leaf}`));
}
