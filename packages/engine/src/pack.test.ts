import { anyValue, http, say, set, validTool } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packResult, unpackResult } from './pack.ts';
import { json, runTree } from './testing/run-tree.ts';

async function expectRoundTrip(operations, input) {
  const { plan, outcome } = await runTree(operations, input);
  await outcome.background;
  const packed = packResult(plan, outcome);
  expect(unpackResult(operations, packed)).toEqual(JSON.parse(JSON.stringify(outcome.result)));
  return packed;
}

test('any run is read back as it was', () =>
  fc.assert(
    fc.asyncProperty(
      validTool,
      anyValue,
      anyValue,
      fc.constantFrom('phone', 'web', undefined),
      async ({ operations }, a, b, channel) => {
        await expectRoundTrip(operations, {
          arguments: { a, b },
          channel,
          answers: [json({ a: { b } }), json(a, 500)],
        });
      },
    ),
  ));

test('a value hidden after it was published stays hidden in tooldata', async () => {
  await expectRoundTrip([set('t', 'fresh-token'), http('https://a.example')], {
    answers: [json({ id_token: 'fresh-token' })],
  });
});

test('what the tree can tell is not stored', async () => {
  expect(await expectRoundTrip([set('a_long_key', 'a fixed value')])).not.toMatch(/a_long_key|fixed|set_variable/);
});

test('format 1 stays readable', () => {
  const failed = '{"detail":{"text":"7"},"status":"failed","error":"No.","error_type":"timeout"}';
  const stored = `[1,{"run_id":"r1","ok":false,"llm_response":null},[-1,10,25,7,1,35,5,${failed}]]`;
  expect(unpackResult([set('n', '{{args.n}}'), say('{{args.n}}')], stored)).toEqual({
    run_id: 'r1',
    ok: false,
    llm_response: null,
    responses: [],
    tooldata: { n: 7 },
    steps: [
      {
        path: '0',
        kind: 'set_variable',
        status: 'ok',
        started_ms: 0.01,
        duration_ms: 0.025,
        detail: { key: 'n', value: 7, store: 'tooldata' },
        published: [{ store: 'tooldata', key: 'n', value: 7 }],
        error: null,
        error_type: null,
      },
      {
        path: '1',
        kind: 'say',
        status: 'failed',
        started_ms: 0.035,
        duration_ms: 0.005,
        detail: { text: '7', wait_for_playback: false },
        published: [],
        error: 'No.',
        error_type: 'timeout',
      },
    ],
  });
});
