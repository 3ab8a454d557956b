import { type Access, errorSchema, MAX_IDEMPOTENCY_KEY, ROUTES, type Route } from '@optree/client/api';
import { mapValues } from '@optree/tree';
import * as z from 'zod';

type Schema = Record<string, unknown>;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'For 24 hours, the same key from the same API key, for the same tool and body, gets the first result.',
  schema: { type: 'string', maxLength: MAX_IDEMPOTENCY_KEY },
};

function describeAccess(access: Access): string {
  if (access === 'anyone') return 'Needs no key.';
  return access === 'page' ? "Needs a conversation's page_token." : `Roles: ${access.join(', ')}.`;
}

/** The OpenAPI 3.1 document, made from the schemas that check each request. */
export function openApiDocument(): Schema {
  const components: Record<string, Schema> = {};

  function convert(schema: z.ZodType): Schema {
    const text = JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
    const { $schema: _, $defs, ...converted } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/'));
    Object.assign(components, $defs);
    return converted;
  }

  function json(schema: z.ZodType): Schema {
    return { 'application/json': { schema: convert(schema) } };
  }

  function stream(events: Record<string, z.ZodType>): Schema {
    return { 'text/event-stream': { schema: { type: 'string' }, 'x-events': mapValues(events, convert) } };
  }

  function parameters(path: string, { query, conditional, idempotent }: Route): Schema[] {
    const text = { type: 'string' };
    return [
      ...Array.from(path.matchAll(/{(\w+)}/g), ([, name]) => ({ name, in: 'path', required: true, schema: text })),
      ...Object.entries(query?.shape ?? {}).map(([name, schema]) => ({ name, in: 'query', schema: convert(schema) })),
      ...(conditional ? [{ name: 'If-Match', in: 'header', schema: text }] : []),
      ...(idempotent ? [IDEMPOTENCY_KEY] : []),
    ];
  }

  const refused = { description: 'Refused.', content: json(errorSchema) };
  const paths: Record<string, Schema> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method, path] = name.split(' ') as [string, string];
    const { summary, access, body, response, events, status = 200 } = route;
    const content = { ...(response && json(response)), ...(events && stream(events)) };
    paths[path] ??= {};
    paths[path][method.toLowerCase()] = {
      summary,
      description: describeAccess(access),
      tags: [path.split('/')[2]],
      security: access === 'anyone' ? [] : [{ key: [] }],
      parameters: parameters(path, route),
      requestBody: body && { content: json(body) },
      responses: { [status]: { description: 'Done.', content }, default: refused },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Optree', version: '1' },
    paths,
    components: { schemas: components, securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}
