// A run's stored form. History is the largest cost of a cheap run, so it leaves out what the tree and the run itself
// already say. Reading it back uses no default and no rule of a kind, so no later change can rewrite a stored run.
// A field of a step or a result that this file does not name is stored as it is.
import {
  type Json,
  type JsonObject,
  jsonEqual,
  listOperations,
  type Operation,
  oncePer,
  type Placed,
  type RunResult,
  type Step,
  setOwn,
} from '@optree/tree';

export interface PackedRun {
  /**
   * It lacks each field that is as in `USUAL_RESULT`, `tooldata` if the steps published just that, and `responses` if
   * `llm_response` holds just those.
   */
  result: Partial<RunResult>;
  /** For each step, its operation's index in `listOperations`. */
  operations: number[];
  /** For each step. Usually a step starts as the one before it ends. */
  duration_us: number[];
  /** Usually a detail is the config with a value in each field that holds `{{`. These are those values, in order. */
  values: Json[];
  /** The places of the steps that published just their own detail. */
  published_detail: number[];
  /**
   * By a step's place: each field that the lists above and `USUAL` do not tell. It is written as a list, with `null`
   * for a step that has none, since that is much quicker to write as JSON than an object with numbers for keys.
   */
  others: Record<number, Partial<Step> | null>;
}

const USUAL: JsonObject = { status: 'ok', error: null, error_type: null };
const USUAL_RESULT: Partial<RunResult> = {
  ok: true,
  error: null,
  error_type: null,
  llm_response: null,
  llm_is_error: false,
  ended_call: false,
  handed_off: false,
  transferred: false,
};

/** Whether a step's field is packed apart, or is as in `USUAL`. A switch takes half the time of a lookup. */
function isImplied(step: Step, field: string): boolean {
  switch (field) {
    case 'path':
    case 'kind':
    case 'started_ms':
    case 'duration_ms':
    case 'detail':
    case 'published':
      return true;
    case 'status':
      return step.status === USUAL.status;
    case 'error':
      return step.error === USUAL.error;
    case 'error_type':
      return step.error_type === USUAL.error_type;
    default:
      return false;
  }
}

/** An operation, its index in `listOperations`, and its config's fields that hold a template. */
interface Place extends Pick<Placed, 'path' | 'operation'> {
  index: number;
  config: JsonObject;
  templated: string[];
  /** How many fields the config has. */
  size: number;
}

const placesOf = oncePer((operations: readonly Operation[]): Place[] =>
  listOperations(operations).map(({ path, operation }, index) => {
    const config = (operation.config ?? {}) as JsonObject;
    // Sorted, since a database may give a tree's keys back in another order.
    const fields = Object.keys(config).sort();
    const templated = fields.filter((field) => JSON.stringify(config[field])?.includes('{{'));
    return { path, operation, index, config, templated, size: fields.length };
  }),
);

const placesByPath = oncePer((places: Place[]) => new Map(places.map((place) => [place.path, place])));

function placesOfSteps(operations: readonly Operation[], steps: readonly Step[]): Place[] {
  const places = placesByPath(placesOf(operations));
  return steps.map(({ path }) => {
    const place = places.get(path);
    if (!place) throw new Error(`The tree has no operation at ${path}`);
    return place;
  });
}

function isUsual(detail: JsonObject, { config, templated, size }: Place): boolean {
  let fields = 0;
  for (const field in detail) {
    if (detail[field] === undefined || (detail[field] !== config[field] && !templated.includes(field))) return false;
    fields++;
  }
  return fields === size;
}

function microseconds(ms: number): number {
  return Math.round(ms * 1000);
}

function withField(other: Partial<Step> | null, step: Step, field: string): Partial<Step> {
  const fields: Record<string, unknown> = other ?? {};
  fields[field] = step[field as keyof Step];
  return fields;
}

function endUsOf({ started_ms, duration_ms }: Step): number {
  return microseconds(started_ms) + microseconds(duration_ms);
}

function publishedTooldata(steps: readonly Step[]): JsonObject {
  const tooldata: JsonObject = {};
  for (const { published } of steps)
    for (const { store, key, value } of published) if (store === 'tooldata') setOwn(tooldata, key, value);
  return tooldata;
}

/** Whether the steps published each key of `tooldata` once, in its order, and no value was hidden afterwards. */
function stepsImplyTooldata({ steps, tooldata }: RunResult): boolean {
  const keys = Object.keys(tooldata);
  let told = 0;
  for (const { published } of steps) {
    for (const { store, key, value } of published) {
      if (store === 'tooldata' && (key !== keys[told++] || value !== tooldata[key])) return false;
    }
  }
  return told === keys.length;
}

function isImpliedInResult(result: RunResult, field: keyof RunResult): boolean {
  if (field === 'tooldata') return stepsImplyTooldata(result);
  if (field !== 'responses') return field === 'steps' || result[field] === USUAL_RESULT[field];
  return result.responses.length > 0 && result.llm_response === JSON.stringify({ responses: result.responses });
}

/** `operations` is the tree that ran, exactly as `unpackResult` will be given it. */
export function packResult(operations: readonly Operation[], whole: RunResult): PackedRun {
  const result: Record<string, unknown> = {};
  let field: keyof RunResult;
  for (field in whole) if (!isImpliedInResult(whole, field)) result[field] = whole[field];
  const { steps } = whole;
  const places = placesOfSteps(operations, steps);
  const values: Json[] = [];
  const published_detail: number[] = [];
  let lastEndUs = 0;
  const others = steps.map((step, at) => {
    const { published } = step;
    const [detail, place] = [step.detail as JsonObject, places[at] as Place];
    let other: Partial<Step> | null = null;
    if (isUsual(detail, place)) for (const field of place.templated) values.push(detail[field] as Json);
    else other = { detail } as Partial<Step>;
    if (microseconds(step.started_ms) !== lastEndUs) other = withField(other, step, 'started_ms');
    if (published.length === 1 && jsonEqual(published[0], detail)) published_detail.push(at);
    else if (published.length > 0) other = withField(other, step, 'published');
    for (const field in step) if (!isImplied(step, field)) other = withField(other, step, field);
    lastEndUs = endUsOf(step);
    return other;
  });
  const duration_us = steps.map((step) => microseconds(step.duration_ms));
  return { result, operations: places.map(({ index }) => index), duration_us, values, published_detail, others };
}

export function unpackResult(operations: readonly Operation[], { result, ...lists }: PackedRun): RunResult {
  const places = placesOf(operations);
  const publishedDetail = new Set(lists.published_detail);
  const values = lists.values.values();
  let lastEndUs = 0;
  const steps = lists.operations.map((index, at) => {
    const { operation, path, config, templated } = places[index] as Place;
    const detail = lists.others[at]?.detail ?? {
      ...config,
      ...Object.fromEntries(templated.map((field) => [field, values.next().value])),
    };
    const step = {
      path,
      kind: operation.kind,
      ...USUAL,
      started_ms: lastEndUs / 1000,
      duration_ms: (lists.duration_us[at] as number) / 1000,
      detail,
      published: publishedDetail.has(at) ? [detail] : [],
      ...lists.others[at],
    } as Step;
    lastEndUs = endUsOf(step);
    return step;
  });
  return {
    ...USUAL_RESULT,
    ...result,
    responses: result.responses ?? JSON.parse(result.llm_response as string).responses,
    tooldata: result.tooldata ?? publishedTooldata(steps),
    steps,
  } as RunResult;
}
