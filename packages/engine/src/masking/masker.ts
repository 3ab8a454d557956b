import {
  getIn,
  isJsonObject,
  isXmlElement,
  type Json,
  type JsonObject,
  markXmlElement,
  type Secret,
  setOwn,
  type ValuePath,
  valueAt,
} from '@optree/tree';
import { Budget, TooMuchToMaskError } from './budget.ts';
import { type HiddenAs, HiddenValues } from './hidden-values.ts';
import { type Direction, IssuedTokens } from './issued-tokens.ts';
import { HIDDEN, labelOf, withLabels } from './labels.ts';
import { Needles } from './needles.ts';
import { reachOf } from './parts.ts';
import { type Found, search } from './search.ts';
import { type Secrets, secretNeedles } from './secret-needles.ts';
import { TOLD_ANSWER, TRACE, type View } from './views.ts';

/** Stands for data that a trace could not search within its budget. */
export const NOT_SHOWN = '[not shown: too much to mask]';
const VALUE_COST = 10;

type Container = Json[] | JsonObject;
/** What stands for a value whose origin is known, whatever its length or type. */
export type Mark = Record<View['form'], Json>;

function isContainer(value: Json | undefined): value is Container {
  return typeof value === 'object' && value !== null;
}

function hideLeaf(value: Json): Json {
  return value === null || value === '' ? value : HIDDEN;
}

/**
 * Knows a run's secrets and hidden values, and replaces them in whatever leaves the engine. It knows a value by its
 * place where it can (a mark), and otherwise searches for its text, as far as the view allows.
 */
export class Masker {
  /** The answer that was last searched for credentials. */
  lastAnswer: Json | undefined;
  readonly #workspace: Secrets;
  readonly #named: readonly Secret[];
  readonly #secrets: Needles[];
  /** The budgets are separate, so that a trace too large to mask never fails the call. */
  readonly #callBudget = new Budget();
  readonly #traceBudget = new Budget();
  // The rest is made on first use, so that a run with nothing to mask pays nothing.
  #hidden: HiddenValues | undefined;
  /** Secrets as this run has encoded them. */
  #derived: Needles | undefined;
  #issued: IssuedTokens | undefined;
  #all: Needles[];
  #marks: Map<Container, Map<string, Mark>> | undefined;
  #hiddenContainers: Set<Container> | undefined;
  /** One list often leaves several times: as received, published and sent on. `null` is for every view. */
  #maskedLists: Map<View | null, Map<Json[], Json>> | undefined;
  /** Counts the values that any view might mask. A list that adds none needs masking for no view. */
  #suspects = 0;

  constructor(workspace: Secrets, named: readonly Secret[]) {
    this.#workspace = workspace;
    this.#named = named;
    this.#secrets = secretNeedles(workspace, named);
    this.#all = this.#secrets;
  }

  get isActive(): boolean {
    return this.#all.length > 0 || this.hasMarks;
  }

  get hasMarks(): boolean {
    return this.#marks !== undefined || this.#hiddenContainers !== undefined;
  }

  /** How far past a cut a masked value may reach. */
  get longest(): number {
    return Math.max(0, ...this.#all.map(({ longest }) => longest));
  }

  get hidden(): HiddenValues | undefined {
    return this.#hidden;
  }

  /** Hides the text of every string and number in these values, wherever a view finds it. */
  hideTexts(values: readonly Json[], as: HiddenAs = 'credential'): void {
    if (values.length === 0) return;
    this.#hidden ??= new HiddenValues(this.#callBudget);
    this.#all = [...this.#secrets, this.#hidden.needles];
    this.#maskedLists = undefined;
    this.#hidden.add(values, as);
  }

  /** Hides a value by its place, and its copies by their text. */
  hideAt(root: Json, path: ValuePath, as?: HiddenAs): void {
    const found = valueAt(root, path, ({ value, parent, key }) => {
      if (isContainer(value)) this.#hideContainer(value);
      else if (parent) this.markHidden(parent, key);
      return value;
    });
    if (found !== undefined) this.hideTexts([found], as);
  }

  /** Hides `derived`, such as an encoded or a formatted value, if `source` holds a secret or a hidden value. */
  hideDerived(source: string, derived: string): void {
    const secret = this.secretsIn(source).find((found) => TOLD_ANSWER.masks?.(found))?.needle.secret;
    if (!secret) {
      if (this.text(source) !== source) this.hideTexts([derived], 'data');
      return;
    }
    if (!this.#derived) {
      this.#derived = new Needles();
      this.#secrets.push(this.#derived);
      if (this.#all !== this.#secrets) this.#all.push(this.#derived);
    }
    this.#derived.add({ text: derived, label: labelOf(secret), reach: reachOf(derived), secret });
    this.#maskedLists = undefined;
  }

  #hideContainer(container: Container): void {
    this.#hiddenContainers ??= new Set();
    this.#hiddenContainers.add(container);
    for (const child of Object.values(container)) if (isContainer(child)) this.#hideContainer(child);
  }

  /** Hides a string, a number or a boolean by its place alone. */
  markHidden(parent: Container, key: string): void {
    const value = getIn(parent, [key]) as Json;
    this.mark(parent, key, { told: hideLeaf(value), kept: value });
    this.#maskedLists = undefined;
  }

  /** Sets the mask for `parent[key]`. Without a `mark`, the mask is removed. */
  mark(parent: Container, key: string, mark: Mark | undefined): void {
    if (!mark) {
      this.#marks?.get(parent)?.delete(key);
      return;
    }
    this.#marks ??= new Map();
    this.#marks.set(parent, (this.#marks.get(parent) ?? new Map<string, Mark>()).set(key, mark));
  }

  /** Takes note of what comes from outside and what goes there, which shows who made a token. */
  note(direction: Direction, data: Json): void {
    if (this.#secrets.length === 0) return;
    this.#issued ??= new IssuedTokens(this.#callBudget);
    this.#issued.note(direction, data);
  }

  /** The secrets in a text, fragments and chance matches too, except those inside a hidden token that an API issued. */
  secretsIn(text: string): Found[] {
    const found = search(this.#secrets, text, this.#callBudget);
    if (found.length === 0 || !this.#hidden) return found;
    const inToken = new Uint8Array(text.length);
    for (const { start, end, needle } of search([this.#hidden.needles], text, this.#callBudget))
      if (this.#isIssued(needle.text)) inToken.fill(1, start, end);
    return found.filter(({ start, end }) => inToken.subarray(start, end).includes(0));
  }

  #isIssued(text: string): boolean {
    const masked = withLabels(text, search(this.#secrets, text, this.#callBudget), this.#workspace, this.#named);
    return this.#issued?.has(text, masked) === true;
  }

  /** Masks strings, numbers and keys. What holds nothing to mask is returned as it is. It throws past the budget. */
  value(value: Json, view: View): Json {
    return this.isActive ? this.#walk(value, view) : value;
  }

  /** The same for the value at a path, whose place may have a mark. */
  valueAt(root: Json, path: ValuePath, view: View): Json | undefined {
    return valueAt(root, path, ({ value, parent, key }) =>
      parent && this.isActive ? this.#walkChild(parent, key, value, view) : this.value(value, view),
    );
  }

  /** For a trace, a log or an error. Past the budget it gives a note in place of the value, and never throws. */
  trace(value: Json, view = TRACE): Json {
    try {
      // Once the call's budget is spent, some values may not have been hidden.
      if (!this.#callBudget.isSpent || value === null) return this.value(value, view);
    } catch (error) {
      if (!(error instanceof TooMuchToMaskError)) throw error;
    }
    return isJsonObject(value) ? { [NOT_SHOWN]: '' } : NOT_SHOWN;
  }

  /** A trace's text. With a `limit`, it is cut short after masking, so that the cut never leaves part of a value. */
  text(text: string, limit = Number.POSITIVE_INFINITY): string {
    return (this.trace(text) as string).slice(0, limit);
  }

  #budgetOf(view: View): Budget {
    return view === TRACE ? this.#traceBudget : this.#callBudget;
  }

  #replace(text: string, view: View): string {
    if (!view.masks) return text;
    const budget = this.#budgetOf(view);
    let found = view.form === 'told' ? search(this.#all, text, budget) : this.secretsIn(text);
    if (view === TRACE && this.#hidden) found = found.concat(this.#hidden.tinyIn(text, budget));
    if (found.length === 0) return text;
    this.#suspects++;
    return withLabels(text, found.filter(view.masks), this.#workspace, this.#named);
  }

  #walk(value: Json, view: View): Json {
    if (value === null || typeof value === 'boolean' || value === HIDDEN) return value;
    this.#budgetOf(view).spend(VALUE_COST);
    if (typeof value === 'object') {
      return Array.isArray(value) ? this.#walkList(value, view) : this.#walkChildren(value, view);
    }
    const text = `${value}`;
    const masked = this.#replace(text, view);
    return masked === text ? value : masked;
  }

  #walkList(list: Json[], view: View): Json {
    this.#maskedLists ??= new Map();
    const lists = this.#maskedLists;
    if (lists.get(null)?.has(list)) return list;
    const suspects = this.#suspects;
    const known = lists.get(view)?.get(list);
    if (known) this.#suspects++;
    const masked = known ?? this.#walkChildren(list, view);
    const key = view.masks && suspects === this.#suspects && !this.#hidden ? null : view;
    lists.set(key, (lists.get(key) ?? new Map<Json[], Json>()).set(list, masked));
    return masked;
  }

  #walkChild(parent: Container, key: string | number, value: Json, view: View): Json {
    if (view.form === 'told' && !isContainer(value) && this.#hiddenContainers?.has(parent)) return hideLeaf(value);
    const mark = this.#marks?.get(parent)?.get(`${key}`);
    return this.#walk(mark ? mark[view.form] : value, view);
  }

  /** The container is copied only once one of its children changes. */
  #walkChildren(container: Container, view: View): Json {
    const child = (value: Json, key: string | number): Json => this.#walkChild(container, key, value, view);
    if (Array.isArray(container)) {
      const items = container.map(child);
      return items.some((item, index) => item !== container[index]) ? items : container;
    }
    const keys = Object.keys(container);
    let copy: JsonObject | undefined;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as string;
      const maskedKey = this.#replace(key, view);
      const masked = child(container[key] as Json, key);
      if (!copy && maskedKey === key && masked === container[key]) continue;
      copy ??= Object.fromEntries(keys.slice(0, at).map((kept) => [kept, container[kept] as Json]));
      setOwn(copy, maskedKey, masked);
    }
    if (copy && isXmlElement(container)) markXmlElement(copy);
    return copy ?? container;
  }
}
