import { errorSchema, MAX_IDEMPOTENCY_KEY, ROUTES, type Route } from '@optree/client/api';
import { pascalCase } from '@optree/tree';
import * as z from 'zod';

type Schema = Record<string, unknown>;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key and body runs nothing, and gets the first result.',
  schema: { type: 'string', maxLength: MAX_IDEMPOTENCY_KEY },
};

function describeAccess({ access, scoped }: Route): string {
  if (access === 'anyone') return 'Needs no key.';
  return access === 'page'
    ? "Needs a conversation's page_token."
    : `Roles: ${access.join(', ')}.${scoped ? ' Also takes a key that is limited to the agent.' : ''}`;
}

/** What any stream ends with if its request is refused after the first event. */
const streamError = errorSchema.extend({ status: z.int() }).meta({ id: 'StreamError' });

function singular(noun: string): string {
  return noun.replace(/ies$/, 'y').replace(/s$/, '');
}

/** `publishTool` for `POST /v1/tools/{tool}/publish`: a verb, and then the path's nouns. */
function operationIdOf(method: string, path: string, { response }: Route): string {
  const nouns = path
    .replace(/(\w+)\/{\w+}/g, (_, noun) => singular(noun))
    .replace(/^\/v1\/|\.json$/g, '')
    .replaceAll('-', '_')
    .split('/');
  const isList = response instanceof z.ZodObject && 'has_more' in response.shape;
  let verb = { GET: isList ? 'list' : 'get', PATCH: 'update', DELETE: 'delete' }[method];
  if (!verb && /(?:s|session)$/.test(path)) nouns.push(singular(nouns.pop() as string));
  else verb ??= nouns.pop();
  return [verb ?? 'create', ...nouns]
    .map(pascalCase)
    .join('')
    .replace(/^./, (first) => first.toLowerCase());
}

function parameters(path: string, { query, conditional, idempotent }: Route): Schema[] {
  const text = { type: 'string' };
  // A query's values are described as they are read, so a flag is a boolean.
  const filters = Object.entries((query && z.toJSONSchema(query).properties) ?? {});
  const required = (query && z.toJSONSchema(query, { io: 'input' }).required) ?? [];
  return [
    ...Array.from(path.matchAll(/{(\w+)}/g), ([, name]) => ({ name, in: 'path', required: true, schema: text })),
    ...filters.map(([name, schema]) => ({
      name,
      in: 'query',
      [required.includes(name) ? 'required' : 'allowEmptyValue']: true,
      schema,
    })),
    ...(conditional ? [{ name: 'If-Match', in: 'header', description: 'A revision, such as "3".', schema: text }] : []),
    ...(idempotent ? [IDEMPOTENCY_KEY] : []),
  ];
}

/** Some generators read an object that lists no fields as one that may have none. */
function override({ jsonSchema }: { jsonSchema: Schema }): void {
  if (jsonSchema.type === 'object' && !jsonSchema.properties) jsonSchema.additionalProperties ??= true;
}

/** Names each object in a union by its constants, as in `BearerAuth`. A generator may drop one that has no name. */
function nameVariants(union: Schema, name: string, schemas: Record<string, Schema>): void {
  const variants = (union.oneOf ?? union.anyOf ?? []) as Schema[];
  for (const [index, variant] of variants.entries()) {
    nameVariants(variant, name, schemas);
    const constants = Object.values((variant.properties ?? {}) as Record<string, Schema>).flatMap((field) =>
      typeof field.const === 'string' ? pascalCase(field.const) : [],
    );
    if (constants.length === 0) continue;
    const id = constants.join('') + name;
    schemas[id] = variant;
    variants[index] = { $ref: `#/components/schemas/${id}` };
  }
  if (union.items) nameVariants(union.items as Schema, singular(name), schemas);
}

/** The OpenAPI 3.1 document, made from the schemas that check each request. */
export function openApiDocument(): Schema {
  const schemas: Record<string, Schema> = {};

  /** Returns a reference to a schema. One that has no name of its own is named `id`. */
  function refer(schema: z.ZodType, id: string): { schema: Schema } {
    const text = JSON.stringify(
      z.toJSONSchema(z.object({ schema }), { io: 'input', unrepresentable: 'any', override }),
    );
    const { $defs, properties } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/'));
    Object.assign(schemas, $defs, properties.schema.$ref ? {} : { [id]: properties.schema });
    return { schema: { $ref: properties.schema.$ref ?? `#/components/schemas/${id}` } };
  }

  function eventOf(events: Record<string, z.ZodType>): z.ZodType {
    return z.xor(Object.entries(events).map(([name, data]) => z.object({ event: z.literal(name), data })));
  }

  const refused = { description: 'Refused.', content: { 'application/json': refer(errorSchema, 'Refusal') } };
  const paths: Record<string, Schema> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method, path] = name.split(' ') as [string, string];
    const { summary, access, body, response, events, status = 200, replaces } = route;
    const operationId = operationIdOf(method, path, route);
    const id = pascalCase(operationId);
    const content = {
      'application/json': response && refer(response, `${id}Response`),
      'text/event-stream': events && refer(eventOf({ ...events, error: streamError }), `${id}Event`),
    };
    paths[path] ??= {};
    paths[path][method.toLowerCase()] = {
      operationId,
      summary,
      description: describeAccess(route),
      tags: [path.split('/')[2]],
      security: access === 'anyone' ? [] : [{ key: [] }],
      parameters: parameters(path, route),
      requestBody: body && {
        required: !body.safeParse({}).success,
        content: { 'application/json': refer(body, `${id}Request`) },
      },
      responses: {
        [status]: { description: 'Done.', content },
        ...(replaces && { 200: { description: 'Replaced.', content } }),
        default: refused,
      },
    };
  }
  for (const [name, schema] of Object.entries(schemas)) nameVariants(schema, name, schemas);
  return {
    openapi: '3.1.0',
    info: { title: 'Optree', version: '1' },
    paths,
    components: { schemas, securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}
