import type * as z from 'zod';
import { errorAt, type Issue, wordIssue } from '../issue.ts';
import { nearest } from '../nearest.ts';

type Problem = z.core.$ZodIssue;

/**
 * Zod calls this for a check that has no message of its own, so an empty message marks those. A finished Zod issue has
 * no schema, so an object's known keys are passed in place of a message.
 */
function unworded({ code, inst }: z.core.$ZodRawIssue): string {
  return code === 'unrecognized_keys'
    ? JSON.stringify(Object.keys((inst as z.ZodObject | undefined)?.shape ?? {}))
    : '';
}

export function shapeProblems(schema: z.ZodType, value: unknown): Problem[] {
  return schema.safeParse(value, { error: unworded, reportInput: true }).error?.issues ?? [];
}

function issueOf(field: string | null, problem: Problem): Issue {
  if (problem.message) return errorAt(field, 'invalid_value', { rule: problem.message });
  const missing = problem.input === undefined;
  switch (problem.code) {
    case 'invalid_type':
      return missing ? errorAt(field, 'required', {}) : errorAt(field, 'wrong_type', { expected: problem.expected });
    case 'invalid_value':
      return errorAt(field, missing ? 'required' : 'not_one_of', { values: problem.values.map(String) });
    case 'too_small':
    case 'too_big': {
      const limit = Number(problem.code === 'too_big' ? problem.maximum : problem.minimum);
      return errorAt(field, problem.code, { limit, of: problem.origin, inclusive: problem.inclusive ?? false });
    }
    case 'invalid_key':
      return issueOf(field, problem.issues[0] as Problem);
    case 'invalid_format': {
      const rule = problem.format === 'regex' ? `must match ${problem.pattern}` : `must be a valid ${problem.format}`;
      return errorAt(field, 'invalid_value', { rule });
    }
    default:
      return errorAt(field, 'invalid_value', { rule: 'is not valid' });
  }
}

export function issuesOfProblem(problem: Problem): Issue[] {
  if (problem.code !== 'unrecognized_keys')
    return [issueOf(problem.path.length > 0 ? problem.path.join('.') : null, problem)];
  const known: string[] = JSON.parse(problem.message);
  return problem.keys.map((key) =>
    errorAt([...problem.path, key].join('.'), 'unknown_field', { known, meant: nearest(key, known) }),
  );
}

/**
 * Everything that a schema refuses in a value. Use the value as it came, not the schema's copy of it.
 * `subject` stands in for a field's name when the value as a whole is refused.
 */
export function shapeIssues(schema: z.ZodType, value: unknown, subject = 'The request'): Issue[] {
  return shapeProblems(schema, value)
    .flatMap(issuesOfProblem)
    .map((issue) => (issue.field === null ? { ...issue, message: wordIssue(issue, subject) } : issue));
}
