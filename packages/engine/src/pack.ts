// A run's stored form. History is the largest cost of a cheap run, so it holds only what the tree cannot tell.
import {
  type Json,
  type JsonObject,
  listOperations,
  type Operation,
  type Placed,
  type RunResult,
  type Step,
  setOwn,
  writesOf,
} from '@optree/tree';
import type { Plan, PlanNode } from './plan.ts';
import type { RunOutcome } from './run.ts';
import { configWithDefaults } from './steps/step.ts';

const FORMAT = 1;

/** What is not as in a step that succeeded, published nothing and has its config for its detail. */
interface Differences extends Partial<Pick<Step, 'status' | 'error' | 'error_type' | 'hint' | 'background'>> {
  /** The whole detail in a list, or the fields of it that are not the config's. */
  detail: JsonObject | [JsonObject];
  /** The values, or 1 for the detail's own `value`. */
  published?: Json[] | 1;
}

/**
 * Times are whole microseconds. A step that resolved its `value` and published it, as most in a long tree do, has a
 * negative `place` and only that value.
 */
type PackedStep = [place: number, started: number, duration: number, content: Differences | Json];
const STEP_LENGTH = 4;

/** The steps lie end to end in one list, which is written in half the time of a list for each. */
type Packed = [format: number, result: Partial<RunResult>, steps: PackedStep[number][]];

function packDetail(detail: JsonObject, { config }: PlanNode): Differences['detail'] {
  const changed: JsonObject = {};
  for (const field in config) if (!(field in detail)) return [detail];
  for (const field in detail) if (detail[field] !== config[field]) changed[field] = detail[field] as Json;
  return changed;
}

function publishesItsValue({ published: [only], detail }: Step, { config }: PlanNode): boolean {
  return 'value' in config && only !== undefined && only.value === (detail as JsonObject).value;
}

function differencesOf(step: Step, node: PlanNode): Differences {
  const { status, published, error, error_type, hint, background } = step;
  const differences: Differences = { detail: packDetail(step.detail as JsonObject, node) };
  if (published.length > 0)
    differences.published = publishesItsValue(step, node) ? 1 : published.map(({ value }) => value);
  if (status !== 'ok' || background) Object.assign(differences, { status, error, error_type, hint, background });
  return differences;
}

function unpackStep([place, started, duration, content]: PackedStep, placed: Placed[]): Step {
  const { operation, path } = placed[place < 0 ? ~place : place] as Placed;
  const differences = place < 0 ? { detail: { value: content as Json }, published: 1 } : content;
  const { detail: stored, published = [], ...rest } = differences as Differences;
  const detail = Array.isArray(stored) ? stored[0] : { ...configWithDefaults(operation), ...stored };
  const writes = writesOf(operation);
  return {
    path,
    kind: operation.kind,
    status: 'ok',
    started_ms: started / 1000,
    duration_ms: duration / 1000,
    detail,
    published: (published === 1 ? [detail.value] : published).map((value, i) => ({ ...writes[i], value })),
    error: null,
    error_type: null,
    ...rest,
  } as Step;
}

function publishedTooldata(steps: readonly Step[]): JsonObject {
  const tooldata: JsonObject = {};
  for (const { published } of steps)
    for (const { store, key, value } of published) if (store === 'tooldata') setOwn(tooldata, key, value);
  return tooldata;
}

/** The steps tell all of `tooldata`, unless a value was hidden after it was published. */
function stepsTellTooldata({ secretNames }: Plan, { result: { steps, tooldata }, hidden }: RunOutcome): boolean {
  if (secretNames.length + hidden.length === 0) return true;
  const told = publishedTooldata(steps);
  return Object.keys(tooldata).every((key) => tooldata[key] === told[key]);
}

export function packResult(plan: Plan, outcome: RunOutcome): string {
  const { steps, tooldata, responses: _inLlmResponse, ...rest } = outcome.result;
  const packed: Packed[2] = [];
  for (const step of steps) {
    const node = plan.nodes.get(step.path) as PlanNode;
    const { value = null } = step.detail as JsonObject;
    const isShort = publishesItsValue(step, node) && value !== node.config.value;
    packed.push(
      isShort ? ~node.index : node.index,
      Math.round(step.started_ms * 1000),
      Math.round(step.duration_ms * 1000),
      isShort ? value : differencesOf(step, node),
    );
  }
  return JSON.stringify([
    FORMAT,
    stepsTellTooldata(plan, outcome) ? rest : { ...rest, tooldata },
    packed,
  ] satisfies Packed);
}

/** `operations` is the tree that ran. */
export function unpackResult(operations: readonly Operation[], packed: string): RunResult {
  const [, result, all]: Packed = JSON.parse(packed);
  const placed = listOperations(operations);
  const steps = Array.from({ length: all.length / STEP_LENGTH }, (_, at) =>
    unpackStep(all.slice(at * STEP_LENGTH, (at + 1) * STEP_LENGTH) as PackedStep, placed),
  );
  const responses = result.ok && result.llm_response?.startsWith('{') ? JSON.parse(result.llm_response).responses : [];
  return { tooldata: publishedTooldata(steps), ...result, responses, steps } as RunResult;
}
