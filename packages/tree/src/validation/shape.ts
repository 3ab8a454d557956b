// Says what a schema refused, in sentences that name the field.
import type * as z from 'zod';
import type { Finding, Issue } from '../issue.ts';
import { nearest } from '../nearest.ts';

type Problem = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

function bound(word: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `must be ${word} ${limit} characters long`;
  return origin === 'array' ? `must have ${word} ${limit} items` : `must be ${word} ${limit}`;
}

/** The wording for a check that has none of its own. */
function wording(problem: z.core.$ZodRawIssue): string | undefined {
  const missing = problem.input === undefined;
  switch (problem.code) {
    case 'invalid_type':
      return missing ? 'is required' : `must be ${TYPE_NAMES[problem.expected] ?? problem.expected}`;
    case 'invalid_value':
      return `${missing ? 'is required, and ' : ''}must be one of ${problem.values.map(String).join(', ')}`;
    case 'too_small':
      return bound(problem.inclusive ? 'at least' : 'above', problem.minimum, problem.origin);
    case 'too_big':
      return bound(problem.inclusive ? 'at most' : 'below', problem.maximum, problem.origin);
    case 'unrecognized_keys':
      return Object.keys((problem.inst as z.ZodObject | undefined)?.shape ?? {}).join(' ');
    case 'invalid_key':
      return problem.issues[0]?.message;
    case 'invalid_format':
      return problem.pattern && problem.format === 'regex'
        ? `must match ${problem.pattern}`
        : `must be a valid ${problem.format}`;
    default:
      return 'is not valid';
  }
}

export function shapeProblems(schema: z.ZodType, value: unknown): Problem[] {
  return schema.safeParse(value, { error: wording }).error?.issues ?? [];
}

function unknownField(field: string, key: string, allowed: string[]): string {
  const meant = nearest(key, allowed);
  if (meant) return `${field} is not a known field. Did you mean ${meant}?`;
  return `${field} is not a known field. ${allowed.length > 0 ? `The fields here are ${allowed.join(', ')}.` : 'Remove it.'}`;
}

/** `subject` stands in for a field's name when the value as a whole is refused. */
export function describeProblem(problem: Problem, subject: string): Finding[] {
  if (problem.code === 'unrecognized_keys') {
    const allowed = problem.message.split(' ').filter(Boolean);
    return problem.keys.map((key) => {
      const field = [...problem.path, key].join('.');
      return { severity: 'error', field, message: unknownField(field, key, allowed) };
    });
  }
  const field = problem.path.length > 0 ? problem.path.join('.') : null;
  return [{ severity: 'error', field, message: `${field ?? subject} ${problem.message}.` }];
}

/** Everything that a schema refuses in a value. Use the value as it came, not the schema's copy of it. */
export function shapeIssues(schema: z.ZodType, value: unknown, subject = 'The request'): Issue[] {
  return shapeProblems(schema, value)
    .flatMap((problem) => describeProblem(problem, subject))
    .map((finding) => ({ ...finding, path: null }));
}
