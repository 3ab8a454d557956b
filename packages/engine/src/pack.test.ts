import { anyValue, http, set, validTool } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packResult, unpackResult } from './pack.ts';
import { json, runTree } from './testing/run-tree.ts';

async function expectRoundTrip(operations, input) {
  const { plan, outcome } = await runTree(operations, input);
  await outcome.background;
  const packed = packResult(plan, outcome.result);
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
  const stored = '[1,{"run_id":"r1","ok":true,"llm_response":null},[[0,0,10,25,{"value":7},1]]]';
  expect(unpackResult([set('n', '{{args.n}}')], stored)).toEqual({
    run_id: 'r1',
    ok: true,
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
    ],
  });
});
