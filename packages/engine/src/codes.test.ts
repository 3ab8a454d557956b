import { APOLOGY, OperationError } from '@optree/tree';
import { http, op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { json, runTree } from './testing/run-tree.ts';

const KEY = 'sk-live-0123456789abcdef';

test('a failure has its code and params in the step and the result, and the model gets neither', async () => {
  const run = await runTree([say('Hi'), http('https://a.example')], { answers: [json({}, 404)] });
  const failure = { code: 'http_client_error', params: { status: 404 } };
  for (const failed of [run, run.outcome.live, run.steps[1]]) expect(failed).toMatchObject(failure);
  expect(run.steps[0]).not.toHaveProperty('code');
  expect(run.llm_response).toBe(APOLOGY);
});

test('params are masked, and their names and the code are not', async () => {
  const answers = [json({}, 302, { location: `https://b.example/?k=${KEY}` })];
  const secrets = { KEY, A: 'location', B: 'http_redirect' };
  const run = await runTree(
    [http('https://a.example/{{secrets.KEY}}/{{secrets.A}}/{{secrets.B}}', { follow_redirects: false })],
    {
      answers,
      secrets,
    },
  );
  const params = { status: 302, location: 'https://b.example/?k=[secret:KEY]' };
  for (const failed of [run, run.outcome.live, run.steps[0]])
    expect(failed).toMatchObject({ code: 'http_redirect', params });
  expect(JSON.stringify([run.outcome.result, run.outcome.live, run.events])).not.toContain(KEY);
});

test.each([
  [[`https://a.example/${KEY}`], 0],
  [[`https://a.example/${KEY}`, 'https://a.example/next'], undefined],
])('a script that throws points to a fetch that failed only if it made no other after it', async (urls, fetch) => {
  async function script(request) {
    for (const url of urls) await request.fetch({ method: 'GET', url, headers: {}, body: null }).catch(() => {});
    return { ok: false, error: new OperationError('script_threw', { text: `No ${KEY}` }), line: 1, lastLines: [KEY] };
  }
  const answers = [new OperationError('no_mock', { method: 'GET', url: urls[0], answered: 0 })];
  const { steps } = await runTree([op('code', { source_ts: 'a', compiled_js: 'a' })], {
    script,
    answers,
    secrets: { KEY },
  });
  expect(steps[0].params).toEqual({ text: 'No [secret:KEY]', last_lines: ['[secret:KEY]'], fetch });
  expect(steps[0].detail.fetches[0]).toMatchObject({
    code: 'no_mock',
    params: { url: 'https://a.example/[secret:KEY]' },
  });
  expect(steps[0].hint !== undefined).toBe(fetch === 0);
});
