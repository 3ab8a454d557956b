import type { Route } from '@optree/client/api';
import type { Issue } from '@optree/tree';
import { refusal } from './errors.ts';
import { checkShape } from './request.ts';

function problemOf(name: string, values: string[], known: string[]): string | undefined {
  if (!known.includes(name)) {
    return `"${name}" is not a query parameter here. This route takes ${known.join(', ') || 'none'}.`;
  }
  return values.length > 1 ? `The query parameter "${name}" is given more than once.` : undefined;
}

/**
 * Gives a route's query, or throws a 422. A parameter that went unheeded could be a mistyped filter, and the answer
 * would then list everything. A blank value, as in `?tool_id=&ok=`, filters nothing.
 */
export function checkQuery(schema: Route['query'], query: Record<string, string[] | undefined>): unknown {
  const given = Object.entries(query);
  const issues = given.flatMap(([field, values = []]): Issue[] => {
    const message = problemOf(field, values, Object.keys(schema?.shape ?? {}));
    return message ? [{ severity: 'error', path: null, field, message }] : [];
  });
  if (issues.length > 0) throw refusal(422, issues);
  if (!schema) return undefined;
  const filled = given.map(([name, values]) => [name, values?.[0]]).filter(([, value]) => value !== '');
  return checkShape(schema, Object.fromEntries(filled));
}
