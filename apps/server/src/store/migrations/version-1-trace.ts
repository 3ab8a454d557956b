// Reads a trace as Optree 0.1.0 packed it, by that version's rules. Only the migration that rewrites them needs this.
import {
  type FrozenTree,
  type Json,
  type JsonObject,
  listOperations,
  type Operation,
  type Placed,
  type RunResult,
  type Step,
  setOwn,
} from '@optree/tree';
import { withCodes } from './version-1-codes.ts';

interface Differences {
  /** The whole detail in a list, or the fields of it that are not the config's. */
  detail: JsonObject | [JsonObject];
  /** The values, or 1 for the detail's own `value`. */
  published?: Json[] | 1;
}

/** A step that resolved its `value` and published it has a negative `place`, and only that value. Times are in µs. */
type PackedStep = [place: number, started: number, duration: number, content: Json];
const STEP_LENGTH = 4;
/** In any other field, `null` meant that it was left out. */
const NULLABLE = new Set(['headers', 'query', 'body', 'basic_auth', 'payload', 'value', 'left', 'right']);

function configOf({ kind, config }: Operation, { defaults }: FrozenTree): JsonObject {
  const given = Object.entries(config ?? {}).filter(([field, value]) => value !== null || NULLABLE.has(field));
  return { ...defaults[kind], ...(Object.fromEntries(given) as JsonObject) };
}

function writesOf(operation: Operation): JsonObject[] {
  if (operation.kind === 'set_variable') return [{ store: operation.config.store, key: operation.config.key }];
  return (operation.publish_fields ?? []).map(({ store, key, path }) => ({
    store,
    key: key ?? path?.split('.').at(-1) ?? '',
  }));
}

function readStep([place, started, duration, content]: PackedStep, placed: Placed[], tree: FrozenTree): Step {
  const { operation, path } = placed[place < 0 ? ~place : place] as Placed;
  const differences = place < 0 ? { detail: { value: content }, published: 1 } : content;
  const { detail: stored, published = [], ...rest } = differences as unknown as Differences;
  const detail = Array.isArray(stored) ? stored[0] : { ...configOf(operation, tree), ...stored };
  const writes = writesOf(operation);
  return {
    path,
    kind: operation.kind,
    status: 'ok',
    started_ms: started / 1000,
    duration_ms: duration / 1000,
    detail,
    published: (published === 1 ? [detail.value] : published).map((value, at) => ({ ...writes[at], value })),
    error: null,
    error_type: null,
    ...rest,
  } as Step;
}

export function version1Reader(tree: FrozenTree): (trace: string) => RunResult {
  const placed = listOperations(tree.operations);
  return (trace) => {
    const [, result, all]: [format: 1, Partial<RunResult>, Json[]] = JSON.parse(trace);
    const steps = Array.from({ length: all.length / STEP_LENGTH }, (_, at) =>
      readStep(all.slice(at * STEP_LENGTH, (at + 1) * STEP_LENGTH) as PackedStep, placed, tree),
    );
    const tooldata: JsonObject = {};
    for (const { published } of steps)
      for (const { store, key, value } of published) if (store === 'tooldata') setOwn(tooldata, key, value);
    const { ok, llm_response } = result;
    const responses = ok && llm_response?.startsWith('{') ? JSON.parse(llm_response).responses : [];
    return withCodes({ tooldata, ...result, responses, steps } as RunResult);
  };
}
