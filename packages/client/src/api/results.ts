// The wire form of what a run gives. The types are the format's own; these schemas describe them to OpenAPI.
import {
  anyJson,
  type Effect,
  ERROR_TYPES,
  jsonObject,
  KIND_NAMES,
  STORES,
  type Step,
  type TestReport,
} from '@optree/tree';
import * as z from 'zod';
import { HOOKS } from '../hooks.ts';

const kind = z.enum(KIND_NAMES);
export const failure = { error: z.string().nullable(), error_type: z.enum(ERROR_TYPES).nullable() };

const stepSchema = z
  .object({
    path: z.string(),
    kind,
    status: z.enum(['ok', 'failed', 'simulated']),
    started_ms: z.number(),
    duration_ms: z.number(),
    detail: jsonObject,
    published: z.array(z.object({ store: z.enum(STORES), key: z.string(), value: anyJson })),
    ...failure,
    background: z.literal(true).optional(),
    hint: z.string().optional(),
  })
  .meta({ id: 'Step' }) as z.ZodType as z.ZodType<Step>;

export const effectSchema = z.looseObject({ kind }).meta({ id: 'Effect' }) as z.ZodType as z.ZodType<Effect>;

export const liveResultSchema = z
  .object({
    run_id: z.string(),
    ok: z.boolean(),
    duration_ms: z.number(),
    ...failure,
    llm_response: z.string().nullable(),
    llm_is_error: z.boolean(),
    effects: z.array(effectSchema),
    userdata: jsonObject,
    ended_call: z.boolean(),
    handed_off: z.boolean(),
    transferred: z.boolean(),
  })
  .meta({ id: 'LiveResult' });

export const runResultSchema = liveResultSchema
  .extend({
    responses: z.array(z.object({ operation: kind, response: anyJson })),
    tooldata: jsonObject,
    steps: z.array(stepSchema),
  })
  .meta({ id: 'RunResult' });

export const testReportSchema: z.ZodType<TestReport> = z.object({
  passed: z.int(),
  failed: z.int(),
  results: z.array(
    z.object({
      name: z.string(),
      passed: z.boolean(),
      differences: z.array(
        z.object({ path: z.string(), expected: anyJson, actual: anyJson.optional(), message: z.string() }),
      ),
      run: runResultSchema,
    }),
  ),
  coverage: z.object({ covered: z.array(z.string()), uncovered: z.array(z.string()) }),
});

const runStarted = z.object({ run_id: z.string() });

export const testEvents = {
  run_started: runStarted,
  step_started: z.object({ path: z.string(), kind }),
  step_log: z.object({ path: z.string(), level: z.enum(['log', 'info', 'warn', 'error']), text: z.string() }),
  step_finished: stepSchema,
  run_finished: runResultSchema,
};

/** What a live run sends before `run_finished`. */
export const hostEvents = {
  run_started: runStarted.extend({ hook: z.enum(HOOKS).optional(), repeated: z.literal(true).optional() }),
  effect: z.intersection(effectSchema, z.object({ reply_id: z.string().optional() })),
  turn_released: z.object({}),
};
