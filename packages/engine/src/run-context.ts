import {
  type Channel,
  clockVars,
  type Effect,
  type Json,
  type JsonObject,
  jsonBytes,
  LIMITS,
  type LogLine,
  Meter,
  megabytes,
  OperationError,
  type Ports,
  type Resolver,
  type Roots,
  type Secret,
  type Store,
  setOwn,
  type TestInput,
  type TraceEvent,
} from '@optree/tree';
import { DataStore, type Entry } from './data-store.ts';
import { maskRecord } from './masking/mask-record.ts';
import { Masker } from './masking/masker.ts';

export interface RunOptions {
  runId: string;
  /** The tool whose share of anything scarce the run uses. A draft is another owner than its live version. */
  owner: string;
  /** If set, the run fails with this before its first step. */
  refused?: OperationError;
  ports: Ports;
  /** The secrets that the plan names. */
  secrets: readonly Secret[];
  /** Stops the run. A reason that is an `OperationError` becomes the run's error. */
  signal: AbortSignal;
  /** Credentials that the conversation's earlier runs obtained. */
  hidden?: readonly string[];
  /** Given each step's events as they happen. */
  onEvent?(event: TraceEvent): void;
  /** If set, console lines go here, and not into the trace. */
  onLog?(path: string, line: LogLine): void;
}

/** What a run's steps share: its data, its ports, and what it has done so far. */
export class RunContext {
  readonly options: RunOptions;
  readonly ports: Ports;
  readonly masker: Masker;
  readonly roots: Roots;
  readonly stores: Record<Store, DataStore>;
  /** `null` in a test run that names no channel, where every kind is allowed. */
  readonly channel: Channel | null;
  readonly keypad: boolean;
  readonly pinnedNow: number | null;
  readonly restrictsSecrets: boolean;
  /** As the trace shows them, and as the host was given them. */
  readonly effects: Effect[] = [];
  readonly hostEffects: Effect[] = [];
  readonly endings = { ended_call: false, handed_off: false, transferred: false };
  #bytes = 0;

  constructor(input: TestInput, args: JsonObject, options: RunOptions) {
    this.options = options;
    this.ports = options.ports;
    this.masker = new Masker(options.secrets, options.hidden ?? []);
    this.channel = input.channel ?? null;
    this.keypad = input.keypad ?? (this.channel ?? 'phone') === 'phone';
    this.pinnedNow = input.now ? Date.parse(input.now) : null;
    this.restrictsSecrets = options.secrets.some(({ hosts }) => hosts.length > 0);
    this.stores = {
      tooldata: new DataStore('tooldata', LIMITS.tooldataBytes),
      userdata: new DataStore('userdata', LIMITS.userdataBytes, input.userdata),
    };
    const timezone = input.timezone ?? 'UTC';
    const { now, date, time } = clockVars(this.pinnedNow ?? this.ports.clock.now(), timezone);
    const secrets: JsonObject = {};
    for (const { name, value } of options.secrets) setOwn(secrets, name, value);
    this.roots = {
      args,
      tooldata: this.stores.tooldata.data,
      userdata: this.stores.userdata.data,
      system_vars: {
        now,
        date,
        time,
        human_phone_number: this.#onPhone(input.human_phone_number),
        agent_phone_number: this.#onPhone(input.agent_phone_number),
        direction: this.#onPhone(input.direction),
      },
      vars: { timezone, ...input.vars },
      secrets,
    };
  }

  #onPhone(value: string | null | undefined): string {
    return (this.channel ?? 'phone') === 'phone' ? (value ?? '') : '';
  }

  /** True once the run has handled more than its trace can hold. No `on_error` goes on from there. */
  get isExhausted(): boolean {
    return this.#bytes > LIMITS.runBytes;
  }

  spend(bytes: number): void {
    this.#bytes += bytes;
    if (!this.isExhausted) return;
    throw new OperationError(
      'tool_config',
      `The data handled in this run exceeds the limit of ${megabytes(LIMITS.runBytes)}`,
    );
  }

  /** Resolves one value within its own limit and the run's. */
  resolve<Value>(resolver: Resolver<Value>, meter = new Meter()): Value {
    try {
      return resolver(this.roots, meter);
    } finally {
      this.spend(meter.bytes);
    }
  }

  /** What a store would hold for a value: a secret never enters `userdata`, which outlives the run. */
  entry(store: Store, key: string, value: Json, bytes: number): Entry {
    const kept = store === 'userdata' ? this.masker.secretsOnly(value) : value;
    return { key, value: kept, bytes: kept === value ? bytes : jsonBytes(kept) };
  }

  mask<Shape extends object>(record: Shape): Shape {
    return this.masker.isActive ? maskRecord(record, this.masker) : record;
  }
}
