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
import { configWithDefaults } from './steps/step.ts';

const FORMAT = 1;
const STATUSES = ['ok', 'simulated', 'failed'] as const;

/** Times are whole microseconds. The rest is left off where it is empty. */
type PackedStep = [
  index: number,
  status: number,
  started: number,
  duration: number,
  /** The whole detail in a list, or the fields of it that are not the config's. */
  detail: JsonObject | [JsonObject],
  /** The published values, or 1 for the detail's own `value`. */
  published?: Json[] | 1,
  rest?: Partial<Step>,
];
type Packed = [format: number, result: Partial<RunResult>, steps: PackedStep[]];

function packDetail(detail: JsonObject, { config }: PlanNode): PackedStep[4] {
  const changed: JsonObject = {};
  for (const field in config) if (!(field in detail)) return [detail];
  for (const field in detail) if (detail[field] !== config[field]) changed[field] = detail[field] as Json;
  return changed;
}

function packStep(step: Step, node: PlanNode): PackedStep {
  const { published, status, error, error_type, hint, background } = step;
  const detail = step.detail as JsonObject;
  const [started, duration] = [Math.round(step.started_ms * 1000), Math.round(step.duration_ms * 1000)];
  const values =
    published.length === 1 && published[0]?.value === detail.value ? 1 : published.map(({ value }) => value);
  const packed: PackedStep = [
    node.index,
    STATUSES.indexOf(status),
    started,
    duration,
    packDetail(detail, node),
    values,
  ];
  if (error !== null || background) packed.push({ error, error_type, hint, background });
  return packed;
}

function unpackStep([index, status, started, duration, packed, values = [], rest]: PackedStep, placed: Placed[]): Step {
  const { operation, path } = placed[index] as Placed;
  const detail = Array.isArray(packed) ? packed[0] : { ...configWithDefaults(operation), ...packed };
  const writes = writesOf(operation);
  return {
    path,
    kind: operation.kind,
    status: STATUSES[status],
    started_ms: started / 1000,
    duration_ms: duration / 1000,
    detail,
    published: (values === 1 ? [detail.value] : values).map((value, i) => ({ ...writes[i], value })),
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

export function packResult(plan: Plan, { steps, tooldata, responses: _inLlmResponse, ...rest }: RunResult): string {
  const derived = publishedTooldata(steps);
  // They differ only where a value was hidden after it was published.
  const isDerivable = Object.keys(tooldata).every((key) => tooldata[key] === derived[key]);
  const packedSteps = steps.map((step) => packStep(step, plan.nodes.get(step.path) as PlanNode));
  return JSON.stringify([FORMAT, isDerivable ? rest : { ...rest, tooldata }, packedSteps] satisfies Packed);
}

/** `operations` is the tree that ran. */
export function unpackResult(operations: readonly Operation[], packed: string): RunResult {
  const [, result, packedSteps]: Packed = JSON.parse(packed);
  const placed = listOperations(operations);
  const steps = packedSteps.map((step) => unpackStep(step, placed));
  const responses = result.ok && result.llm_response?.startsWith('{') ? JSON.parse(result.llm_response).responses : [];
  return { tooldata: publishedTooldata(steps), ...result, responses, steps } as RunResult;
}
