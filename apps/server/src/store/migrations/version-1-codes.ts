// Optree 0.1.0 stored a failure's message and no code. The migration derives the codes that replays and fixes need.
import type { HttpDetail, JsonObject, RunErrorCode, RunResult, Step } from '@optree/tree';

type Failed = Pick<Step | HttpDetail, 'error' | 'error_type' | 'code' | 'params'>;

/** Each pattern is tried on a failure's type, sentence and hint, which are joined by line breaks. */
const SENTENCES: [RegExp, RunErrorCode, (parts: string[]) => JsonObject][] = [
  [/^tool_auth\nThere is no secret named (.*)/, 'secret_missing', ([names = '']) => ({ names: names.split(' or ') })],
  [
    /^tool_config\nThere is no mock for (\S+) (.*)/,
    'no_mock',
    ([method = '', url = '']) => ({ method, url, answered: 0 }),
  ],
  [
    /^tool_config\ndestination (.*) is not allowed.*\nTo allow it, add `([^`]+)`/,
    'host_not_allowed',
    ([hostname = '', host = '']) => ({ hostname, host }),
  ],
  [
    /^endpoint_error\nHTTP request failed with status (4(?!01|03)\d\d)/,
    'http_client_error',
    ([status]) => ({ status: Number(status) }),
  ],
  [
    /^endpoint_error\nThe transfer did not connect: (?:(the line was busy)|(there was no answer))?/,
    'transfer_failed',
    ([busy, unanswered]) => ({ outcome: busy ? 'busy' : unanswered ? 'no_answer' : 'failed' }),
  ],
];

function addCode(failed: Failed, hint = ''): void {
  if (!failed.error) return;
  for (const [pattern, code, paramsOf] of SENTENCES) {
    const parts = pattern.exec(`${failed.error_type}\n${failed.error}\n${hint}`)?.slice(1);
    if (parts) Object.assign(failed, { code, params: paramsOf(parts) });
  }
}

export function withCodes(result: RunResult): RunResult {
  addCode(result);
  for (const step of result.steps) {
    addCode(step, step.hint);
    if (step.kind === 'code') {
      const { fetches = [] } = step.detail;
      const fetch = fetches.findIndex(({ error }) => error && step.error?.includes(error));
      for (const [index, each] of fetches.entries()) addCode(each, index === fetch ? step.hint : '');
      if (fetch >= 0) Object.assign(step, { code: 'script_threw', params: { text: step.error, fetch } });
    }
    if (step.code && step.error === result.error) Object.assign(result, { code: step.code, params: step.params });
  }
  return result;
}
