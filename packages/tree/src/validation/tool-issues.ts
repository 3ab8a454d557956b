import * as z from 'zod';
import type { Issue, Known } from '../issue.ts';
import { getIn, isJsonObject, type JsonObject, type JsonPath, jsonEqual } from '../json.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { utf8Bytes } from '../meter.ts';
import { toolSchema } from '../tool.ts';
import { allowedValueIssues } from './allowed-values.ts';
import { shapeIssues } from './shape.ts';
import { treeIssues } from './tree-issues.ts';

const toolFields = toolSchema.extend({ operations: z.custom(Array.isArray, 'must be a list of operations').nullish() });

function about(field: string, severity: Issue['severity'], problem: string): Issue {
  return { severity, path: null, field, message: `${field} ${problem}` };
}

function bigIntegerIssue(location: JsonPath): Issue {
  const [, path = null, field] =
    /^(?:operations\.(\d+(?:\.(?:then|else)\.\d+)*)\.)?(.*)$/s.exec(location.join('.')) ?? [];
  return {
    ...about(field ?? '', 'error', 'is a number too large to keep exactly. Write it in quotes, as text.'),
    path,
  };
}

function fieldRefusals(tool: JsonObject, bigIntegers: readonly JsonPath[]): Issue[] {
  const issues = shapeIssues(toolFields, tool, 'The tool').concat(bigIntegers.map(bigIntegerIssue));
  const type = getIn(tool, ['json_schema', 'type']) ?? 'object';
  if (type !== 'object' && !jsonEqual(type, ['object'])) {
    issues.push(about('json_schema.type', 'error', 'must be "object": the arguments are its properties.'));
  }
  return issues;
}

const NOT_AN_OBJECT: Issue = { severity: 'error', path: null, field: null, message: 'A tool must be a JSON object.' };

/** Its fields can be saved one at a time, but it can be imported only in one request. */
function sizeIssues(tool: JsonObject): Issue[] {
  if (utf8Bytes(JSON.stringify(tool)) <= LIMITS.requestBytes) return [];
  const message = `The tool, with its saved tests, exceeds the limit of ${megabytes(LIMITS.requestBytes)}.`;
  return [{ severity: 'error', path: null, field: null, message }];
}

/** What is refused at save, but for whether `json_schema` compiles. `bigIntegers` comes from `readJson`. */
export function saveIssues(tool: unknown, bigIntegers: readonly JsonPath[] = []): Issue[] {
  if (!isJsonObject(tool)) return [NOT_AN_OBJECT];
  const issues = fieldRefusals(tool, bigIntegers).concat(treeIssues(tool).issues);
  return issues.length > 0 ? issues : sizeIssues(tool);
}

export const NO_OPERATIONS: Issue = about('operations', 'error', 'is empty. Add an operation for the tool to run.');

/** All that `saveIssues` finds, with the publish errors and the warnings. */
export function toolIssues(tool: unknown, known: Known, bigIntegers: readonly JsonPath[] = []): Issue[] {
  if (!isJsonObject(tool)) return [NOT_AN_OBJECT];
  const issues = fieldRefusals(tool, bigIntegers);
  const tree = treeIssues(tool, known);
  if (jsonEqual(tool.operations ?? [], [])) issues.push(NO_OPERATIONS);
  if (!/\S/.test(`${typeof tool.description === 'object' ? '' : (tool.description ?? '')}`)) {
    issues.push(about('description', 'warning', 'is empty. The model reads it to know when to call the tool.'));
  }
  if (tool.long_running_task === true && (tool.silent === true || !tree.canRespond)) {
    const problem =
      'is set on a silent tool, so the agent talks on but never hears a result. Turn it off, or let an operation respond.';
    issues.push(about('long_running_task', 'warning', problem));
  }
  return issues.concat(allowedValueIssues(tool.json_schema), tree.issues);
}
