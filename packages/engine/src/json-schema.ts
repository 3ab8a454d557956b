// Compiles a tool's `json_schema`.
import { createContext, Script } from 'node:vm';
import type { JsonObject } from '@optree/tree';
import { Ajv, type ErrorObject, type Options } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** The failures, or none. Throws if the check runs too long. */
export type SchemaCheck = (value: JsonObject) => ErrorObject[];

const DRAFT_07 = /^https?:\/\/json-schema\.org\/draft-07\/schema#?$/;
const DRAFT_2020 = /^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/;
/** The keywords that can take more than linear time. */
const MAY_BE_SLOW = /"(?:pattern|patternProperties|format|uniqueItems|\$ref|\$dynamicRef)":/;
export const CHECK_TIME_LIMIT_MS = 250;

/** Any JavaScript pattern is allowed, and some, such as `[\w\_]`, are valid only without the `u` flag. */
function anyRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  strict: false,
  logger: false,
  allErrors: true,
  ownProperties: true,
  // 0.07 is a multiple of 0.01, although not in floating point.
  multipleOfPrecision: 9,
  code: { regExp: Object.assign(anyRegExp, { code: 'new RegExp' }) },
};

function dialectOf({ $schema }: JsonObject): typeof Ajv | typeof Ajv2020 {
  if ($schema === undefined || DRAFT_2020.test(`${$schema}`)) return Ajv2020;
  if (DRAFT_07.test(`${$schema}`)) return Ajv;
  throw new Error('$schema must name JSON Schema 2020-12 or draft-07, or be left out');
}

let timed: { script: Script; context: { task?: () => unknown } } | undefined;

/** Only `node:vm` can interrupt a regular expression. */
function withinTimeLimit(task: () => unknown): unknown {
  timed ??= { script: new Script('task()'), context: createContext({}) };
  timed.context.task = task;
  try {
    return timed.script.runInContext(timed.context, { timeout: CHECK_TIME_LIMIT_MS });
  } finally {
    timed.context.task = undefined;
  }
}

export function compileSchema(schema: JsonObject): SchemaCheck {
  const { $schema: _dialect, $async: _ajvOnly, ...rules } = schema;
  // An Ajv keeps all that it compiles, so each schema gets its own, without the costly meta-schemas.
  const ajv = new (dialectOf(schema))({ ...OPTIONS, meta: false, validateSchema: false });
  const validate = addFormats(ajv).compile(rules);
  const mayBeSlow = MAY_BE_SLOW.test(JSON.stringify(rules));
  return (value) =>
    (mayBeSlow ? withinTimeLimit(() => validate(value)) : validate(value)) ? [] : (validate.errors ?? []);
}

const metaCheckers = new Map<unknown, Ajv | Ajv2020>();

/** Why a schema is not valid, or `null`. */
export function schemaProblem(schema: JsonObject): string | null {
  try {
    const Dialect = dialectOf(schema);
    const checker = metaCheckers.get(Dialect) ?? new Dialect({ strict: false, logger: false });
    metaCheckers.set(Dialect, checker);
    const { $schema: _dialect, ...rules } = schema;
    const [error] = checker.validateSchema(rules) ? [] : (checker.errors ?? []);
    if (error) return `${error.instancePath.slice(1).replaceAll('/', '.')} ${describeFailure(error)}`.trim();
    compileSchema(schema);
    return null;
  } catch (error) {
    return error instanceof RangeError
      ? 'it is nested too deeply, or refers to itself without end'
      : (error as Error).message;
  }
}

export function describeFailure({ keyword, message, params }: ErrorObject): string {
  if (keyword === 'required') return 'is required';
  if (keyword === 'additionalProperties' || keyword === 'unevaluatedProperties') return 'is not a known field';
  if (keyword === 'enum')
    return `must be one of ${params.allowedValues.map((value: unknown) => JSON.stringify(value)).join(', ')}`;
  return keyword === 'const' ? `must be ${JSON.stringify(params.allowedValue)}` : (message ?? 'is not valid');
}
