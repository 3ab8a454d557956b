import {
  type Bindings,
  type Channel,
  type ConnectionPort,
  DEFAULT_LOCALE,
  type Effect,
  FORMATTING,
  forEachLeaf,
  getIn,
  type Json,
  type JsonObject,
  type JsonPath,
  jsonBytes,
  LIMITS,
  Meter,
  OperationError,
  type Ports,
  type Region,
  type Resolver,
  type Roots,
  type RunResult,
  readToken,
  rewritesValue,
  type Secret,
  type Step,
  type Store,
  setOwn,
  systemVarsOf,
  type TestInput,
  type Token,
  type TraceEvent,
  textForm,
} from '@optree/tree';
import { DataStore, type Entry } from './data-store.ts';
import type { KnownCredentials } from './masking/credentials.ts';
import { labelOf } from './masking/labels.ts';
import { type Mark, Masker } from './masking/masker.ts';
import type { Origins } from './masking/origins.ts';
import type { Secrets } from './masking/secret-needles.ts';
import { MARKS, SEARCHED, type View } from './masking/views.ts';
import { Outbox } from './outbox.ts';
import type { PlanNode } from './plan.ts';

/** What is kept of a run. Both parts are masked. */
export type RunRecord = { result: RunResult; input: TestInput };

/**
 * A trace event, whose result comes with the run's input. A live run finishes without its background steps, so their
 * events may follow `run_finished`, and then `background_finished` gives the result again, with those steps.
 */
export type RunEvent =
  | Exclude<TraceEvent, { event: 'run_finished' }>
  | { event: 'run_finished' | 'background_finished'; data: RunResult; input: TestInput };

/** Stands in for a node's `perform`, which it may call. */
export type Intercept = (node: PlanNode, run: RunContext, step: Step) => ReturnType<PlanNode['perform']>;

export interface RunOptions {
  runId: string;
  /** The tool whose shares the run uses. A draft and its live version are different owners. */
  owner: string;
  /** If set, the run fails with this before its first step. */
  refused?: OperationError;
  ports: Ports;
  /** The agent that the run belongs to. A live transfer dials only from its `vars`. */
  agent?: { bindings?: Bindings | null | undefined; vars?: Record<string, string> | null | undefined } | undefined;
  /** The secrets that the plan names, under those names. */
  secrets: readonly Secret[];
  /** All of the workspace's secrets, which are masked whether the plan names them or not. */
  workspaceSecrets: Secrets;
  /** The connections that the plan names, by those names. */
  connections?: ReadonlyMap<string, ConnectionPort> | undefined;
  /** Stops the run. A reason that is an `OperationError` becomes the run's error. */
  signal: AbortSignal;
  /** From `readJson`, relative to the arguments. */
  bigIntegers?: readonly JsonPath[];
  credentials?: KnownCredentials;
  onEvent?(event: RunEvent): void;
  /**
   * Nobody follows the run as it goes, so its steps are only in its result, and are masked once, after the tree. Console
   * lines and the ends of background steps are still events, which wait for the first `report`.
   */
  isUnwatched?: boolean;
  /** A live run's console lines are events only: neither its result nor its error holds them. */
  isLive?: boolean;
  /** A replay sees each step's values through this, and gives some steps their recorded results. */
  intercept?: Intercept;
}

export type MarkedEntry = Entry & { mark: Mark };

/** What a run's steps share: its data, its ports, and what it has done so far. */
export class RunContext {
  readonly options: RunOptions;
  readonly ports: Ports;
  readonly masker: Masker;
  readonly origins: Origins;
  readonly outbox: Outbox;
  readonly roots: Roots;
  readonly stores: Record<Store, DataStore>;
  /** `null` in a test run that names no channel, where every kind is allowed. */
  readonly channel: Channel | null;
  readonly keypad: boolean;
  readonly pinnedNow: number | null;
  /** As the trace shows them, and as the host was given them. */
  readonly effects: Effect[] = [];
  readonly hostEffects: Effect[] = [];
  readonly endings = { ended_call: false, handed_off: false, transferred: false };
  readonly userdataWritten = new Set<string>();
  hasSentWrite = false;
  readonly #region: Region;
  #bytes = 0;

  constructor(input: TestInput, args: JsonObject, origins: Origins, options: RunOptions) {
    this.options = options;
    this.ports = options.ports;
    this.masker = new Masker(options.workspaceSecrets, options.secrets);
    this.origins = origins;
    this.outbox = new Outbox({ script: origins.lastScript >= 0, tree: options.isUnwatched === true });
    this.channel = input.channel ?? null;
    this.keypad = input.keypad ?? (this.channel ?? 'phone') === 'phone';
    this.pinnedNow = input.now ? Date.parse(input.now) : null;
    this.stores = {
      tooldata: new DataStore('tooldata', LIMITS.tooldataBytes),
      userdata: new DataStore('userdata', LIMITS.userdataBytes, input.userdata),
    };
    const timezone = input.timezone ?? 'UTC';
    const secrets: JsonObject = {};
    for (const { name, value } of options.secrets) setOwn(secrets, name, value);
    this.#region = { timeZone: timezone, locale: input.locale ?? DEFAULT_LOCALE };
    this.roots = {
      [FORMATTING]: { ...this.#region, onRewritten: (...rewritten) => this.#hideRewritten(...rewritten) },
      args,
      tooldata: this.stores.tooldata.data,
      userdata: this.stores.userdata.data,
      system_vars: systemVarsOf(input, this.pinnedNow ?? this.ports.clock.now(), timezone),
      vars: { timezone, ...input.vars },
      secrets,
    };
  }

  /** True once the run has handled more than its trace can hold. No `on_error` goes on from there. */
  get isExhausted(): boolean {
    return this.#bytes > LIMITS.runBytes;
  }

  spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.isExhausted) throw new OperationError('run_too_large');
  }

  /** Resolves one value within its own limit and the run's. */
  resolve<Value>(resolver: Resolver<Value>, meter = new Meter(), roots = this.roots): Value {
    try {
      return resolver(roots, meter);
    } finally {
      this.spend(meter.bytes);
    }
  }

  /**
   * The roots with a mask in place of each secret and marked value that `tokens` read, or the real roots if there is
   * none. A template that is resolved from these hides such a value however short it is, and touches nothing else.
   */
  maskedRoots(tokens: readonly Token[], form: View['form']): Roots {
    if (!this.masker.isActive && this.options.secrets.length === 0) return this.roots;
    // A search of the result cannot find what a format has spelled anew, so such values are searched first.
    const view = (tokens.some(rewritesValue) ? SEARCHED : MARKS)[form];
    let roots = this.roots;
    for (const { root, path } of tokens) {
      const key = path[0];
      const masked = this.#maskedValue(root, key, view);
      if (masked === undefined || masked === this.roots[root][key]) continue;
      if (roots === this.roots) roots = { ...roots, [FORMATTING]: this.#region };
      if (roots[root] === this.roots[root]) roots[root] = { ...roots[root] };
      setOwn(roots[root], key, masked);
    }
    return roots;
  }

  #maskedValue(root: Token['root'], key: string, view: View): Json | undefined {
    if (root === 'secrets') return labelOf({ name: key });
    return this.masker.hasMarks || view.masks ? this.masker.valueAt(this.roots[root], [key], view) : undefined;
  }

  /** Hides each part of a formatted value that would read otherwise with the masks in place. */
  #hideRewritten(token: Token, source: Json, formatted: Json): void {
    const roots = this.masker.isActive ? this.maskedRoots([token], 'told') : this.roots;
    if (roots === this.roots) return;
    const told = readToken(token, roots);
    forEachLeaf(formatted, (leaf, path) => {
      if (getIn(told, path) === leaf) return;
      this.masker.hideDerived(textForm(getIn(source, path) ?? source), `${leaf}`);
    });
  }

  /** What a store would hold for a value: a secret never enters `userdata`, which outlives the run. */
  entry(store: Store, key: string, value: Json, bytes: number, mark: Mark): MarkedEntry {
    const held = store === 'userdata' ? mark.kept : value;
    return { key, value: held, bytes: held === value ? bytes : jsonBytes(held), mark };
  }

  /** Writes all of these entries, or none. */
  write(store: Store, entries: readonly MarkedEntry[]): void {
    const target = this.stores[store];
    target.set(entries);
    for (const { key, value, mark } of entries) {
      if (store === 'userdata') this.userdataWritten.add(key);
      this.masker.mark(target.data, key, mark.told === value && mark.kept === value ? undefined : mark);
    }
  }
}
