import { forEachLeaf, type Json, type JsonObject, type Secret, setOwn } from '@optree/tree';
import { formsOf } from './forms.ts';
import { type Needle, Needles } from './needles.ts';

export const HIDDEN = '[hidden]';
const MIN_CREDENTIAL_LENGTH = 8;
const CREDENTIAL_KEYS = new Set(['access_token', 'refresh_token', 'id_token', 'client_secret']);

const needlesOfSecret = new WeakMap<Secret, Needle[]>();

function needlesOf(secret: Secret): Needle[] {
  let needles = needlesOfSecret.get(secret);
  if (!needles) {
    const label = `[secret:${secret.name}]`;
    needles = formsOf(secret.value).map((text) => ({ text, label, secret }));
    needlesOfSecret.set(secret, needles);
  }
  return needles;
}

/** Knows a run's secrets and the credentials that it has obtained, and replaces them in whatever leaves the engine. */
export class Masker {
  readonly hidden = new Set<string>();
  /** Absent until there is something to mask, so that a run with no secret pays nothing. */
  #needles: Needles | undefined;
  /** Lists that hold nothing to mask. One list often leaves several times: as received, published and sent on. */
  #clean: Set<Json[]> | undefined;

  constructor(secrets: readonly Secret[], hidden: readonly string[]) {
    for (const secret of secrets) {
      const needles = needlesOf(secret);
      for (const needle of needles) this.#add(needle);
      // A label stands for itself, so that masking twice changes nothing, even where a value is a part of a label.
      this.#add({ text: `[secret:${secret.name}]`, label: `[secret:${secret.name}]` });
    }
    for (const credential of hidden) this.hide(credential);
  }

  get isActive(): boolean {
    return this.#needles !== undefined;
  }

  /** How far past a cut a masked value may reach. */
  get longest(): number {
    return this.#needles?.longest ?? 0;
  }

  #add(needle: Needle): void {
    if (!this.#needles) {
      this.#needles = new Needles();
      this.#needles.add({ text: HIDDEN, label: HIDDEN });
    }
    this.#needles.add(needle);
    this.#clean = undefined;
  }

  /** Hides every string in a value that is long enough to be a credential. */
  hide(value: Json | undefined): void {
    forEachLeaf(value, (leaf) => {
      if (typeof leaf !== 'string' || leaf.length < MIN_CREDENTIAL_LENGTH || this.hidden.has(leaf)) return;
      this.hidden.add(leaf);
      for (const text of formsOf(leaf)) this.#add({ text, label: HIDDEN });
    });
  }

  /** Hides what a result holds under the well-known keys. */
  hideCredentialsIn(value: Json): void {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) this.hideCredentialsIn(item);
      return;
    }
    for (const key in value) {
      const child = value[key] as Json;
      if (typeof child === 'object') this.hideCredentialsIn(child);
      else if (typeof child === 'string' && CREDENTIAL_KEYS.has(key)) this.hide(child);
    }
  }

  /** Masks `encoded` wherever it appears, if `plain` holds something that is masked. */
  addEncoding(plain: string, encoded: string): void {
    const needles = this.#needles?.find(plain).map(({ needle }) => needle) ?? [];
    const needle = needles.find(({ secret }) => secret) ?? needles[0];
    if (needle) for (const text of formsOf(encoded)) this.#add({ ...needle, text });
  }

  secretsIn(text: string): Secret[] {
    return this.#needles?.find(text).flatMap(({ needle }) => needle.secret ?? []) ?? [];
  }

  #replace(text: string, secretsOnly: boolean, limit: number): string {
    const matches = this.#needles?.find(text);
    if (!matches?.length) return text;
    let masked = '';
    let done = 0;
    for (const { start, end, needle } of matches) {
      if (start >= limit) break;
      if (end <= done || (secretsOnly && needle.label === HIDDEN && needle.text !== HIDDEN)) continue;
      masked += text.slice(done, Math.max(start, done)) + needle.label;
      done = end;
    }
    return masked + text.slice(done, Math.max(limit, done));
  }

  /** With a `limit`, the text is cut short after masking, so that the cut never leaves part of a value. */
  text(text: string, limit = Number.POSITIVE_INFINITY): string {
    return this.#replace(text, false, limit).slice(0, limit);
  }

  #walk(value: Json, secretsOnly: boolean): Json {
    if (value === null || typeof value === 'boolean') return value;
    if (typeof value === 'object') {
      return Array.isArray(value) ? this.#walkList(value, secretsOnly) : this.#walkObject(value, secretsOnly);
    }
    const text = `${value}`;
    const masked = this.#replace(text, secretsOnly, Number.POSITIVE_INFINITY);
    return masked === text ? value : masked;
  }

  #walkList(list: Json[], secretsOnly: boolean): Json {
    if (this.#clean?.has(list)) return list;
    const items = list.map((item) => this.#walk(item, secretsOnly));
    if (items.some((item, index) => item !== list[index])) return items;
    if (!secretsOnly) this.#clean = (this.#clean ?? new Set<Json[]>()).add(list);
    return list;
  }

  /** It is copied only from its first change on. */
  #walkObject(object: JsonObject, secretsOnly: boolean): Json {
    const keys = Object.keys(object);
    let copy: JsonObject | undefined;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as string;
      const maskedKey = this.#replace(key, secretsOnly, Number.POSITIVE_INFINITY);
      const masked = this.#walk(object[key] as Json, secretsOnly);
      if (!copy && maskedKey === key && masked === object[key]) continue;
      copy ??= Object.fromEntries(keys.slice(0, at).map((kept) => [kept, object[kept] as Json]));
      setOwn(copy, maskedKey, masked);
    }
    return copy ?? object;
  }

  /** Masks strings, numbers and keys. What holds nothing to mask is returned as it is. */
  value(value: Json): Json {
    return this.#needles ? this.#walk(value, false) : value;
  }

  /** For where a hidden credential keeps its real value: `userdata` and RPC payloads. */
  secretsOnly(value: Json): Json {
    return this.#needles ? this.#walk(value, true) : value;
  }
}
