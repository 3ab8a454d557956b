// Compiles a tool's `json_schema`.
import type { JsonObject } from '@optree/tree';
import { Ajv, type ErrorObject, type Options } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { MULTIPLE_OF } from './multiple-of.ts';
import { compilePattern } from './patterns.ts';

/** The failures, or none. `exact` is the same value with each big integer as its digits. */
export type SchemaCheck = (value: JsonObject, exact: JsonObject) => ErrorObject[];

const DRAFT_07 = /^https?:\/\/json-schema\.org\/draft-07\/schema#?$/;
const DRAFT_2020 = /^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/;

const OPTIONS: Options = {
  strict: false,
  logger: false,
  allErrors: true,
  ownProperties: true,
  passContext: true,
  code: { regExp: Object.assign(compilePattern, { code: 'new RegExp' }) },
};

function dialectOf({ $schema }: JsonObject): typeof Ajv | typeof Ajv2020 {
  if ($schema === undefined || DRAFT_2020.test(`${$schema}`)) return Ajv2020;
  if (DRAFT_07.test(`${$schema}`)) return Ajv;
  throw new Error('$schema must name JSON Schema 2020-12 or draft-07, or be left out');
}

export function compileSchema(schema: JsonObject): SchemaCheck {
  const { $schema: _dialect, $async: _ajvOnly, ...rules } = schema;
  // An Ajv keeps all that it compiles, so each schema gets its own, without the costly meta-schemas.
  const ajv = new (dialectOf(schema))({ ...OPTIONS, meta: false, validateSchema: false });
  const validate = addFormats(ajv).removeKeyword('multipleOf').addKeyword(MULTIPLE_OF).compile(rules);
  return (value, exact) => (validate.call(exact, value) ? [] : (validate.errors ?? []));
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
