// Values that are derived from a trace: a step's result, and the data after a step.
import {
  clockVars,
  isTimeZone,
  type Json,
  type Operation,
  pageDetailOf,
  type Roots,
  requestDetailOf,
  type Step,
  scriptDetailOf,
  setOwn,
} from '@optree/tree';
import type { Trace } from './trace.ts';

function answerOf(step: Step, operation: Operation | undefined): Json | undefined {
  const [script, response] = [scriptDetailOf(step), requestDetailOf(step)?.response];
  if (script) return step.status === 'failed' && script.result === null ? undefined : script.result;
  if (!response) return pageDetailOf(step)?.result;
  const { status, body } = response;
  const listed = operation?.kind === 'http' ? operation.config.on_status?.[status] : undefined;
  if (listed === undefined && status >= 300) return undefined;
  return listed === undefined || listed === 'body' ? (body ?? {}) : listed;
}

/** What a step's publish paths read from, if it got that far. */
export function resultOf(step: Step, operation: Operation | undefined): Json | undefined {
  const answer = answerOf(step, operation);
  return answer === undefined || (typeof answer === 'object' && answer !== null) ? answer : { result: answer };
}

/** The data as it stood after the step at `path`, or with `null`, at the start. Secrets are never known here. */
export function rootsAfter(trace: Trace, path: string | null): Roots {
  const { input } = trace;
  const timezone = input.timezone && isTimeZone(input.timezone) ? input.timezone : 'UTC';
  const phone = (input.channel ?? 'phone') === 'phone' ? input : {};
  const roots: Roots = {
    args: input.arguments ?? {},
    tooldata: {},
    userdata: { ...input.userdata },
    system_vars: {
      ...clockVars(Date.parse(input.now ?? '') || trace.startedAt, timezone),
      human_phone_number: phone.human_phone_number ?? '',
      agent_phone_number: phone.agent_phone_number ?? '',
      direction: phone.direction ?? '',
    },
    vars: { timezone, ...input.vars },
    secrets: {},
  };
  for (const step of path === null ? [] : trace.steps.values()) {
    if (step.status !== 'running') for (const { store, key, value } of step.published) setOwn(roots[store], key, value);
    if (step.path === path) break;
  }
  return roots;
}
