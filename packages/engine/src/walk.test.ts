import { APOLOGY, OperationError } from '@optree/tree';
import { http, op, say, script } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { json, runTree } from './testing/run-tree.ts';

const REACH_OUT = [
  (fields) => http('https://shop.example', {}, fields),
  (fields) => script('', fields),
  (fields) => op('frontend_rpc', { method: 'a' }, fields),
  ({ on_error }) => op('say', { text: 'a', wait_for_playback: true }, { on_error }),
  ({ on_error }) => say('a', { on_error }),
];
const plans = fc.array(fc.tuple(fc.constantFrom(...REACH_OUT), fc.constantFrom('abort', 'continue')), {
  minLength: 1,
  maxLength: 6,
});

test('failing the Nth effect, for every N, gives the outcome that its on_error asks for', () =>
  fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const tree = plan.map(([build, on_error], i) =>
        build({ on_error, publish_fields: [{ path: 'a', key: `k${i}`, store: 'userdata' }] }),
      );
      for (const [failing, { on_error }] of tree.entries()) {
        let count = 0;
        const reach = async (value) =>
          count++ === failing ? Promise.reject(new OperationError('mocked_timeout', { timeout_ms: 1 })) : value;
        const run = await runTree(tree, {
          answers: tree.map(() => () => reach(json({ a: 1 }))),
          perform: () => reach({ a: 1 }),
          script: () =>
            reach({ json: '{"a":1}' }).catch((error) => ({
              ok: false,
              error,
              line: null,
              lastLines: [],
            })),
        });
        const reached = on_error === 'abort' ? tree.slice(0, failing + 1) : tree;
        const written = reached.flatMap(({ kind }, i) => (kind === 'say' || i === failing ? [] : [`k${i}`]));
        expect(run.steps.map(({ status }) => status)).toEqual(reached.map((_, i) => (i === failing ? 'failed' : 'ok')));
        expect(Object.keys(run.userdata)).toEqual(written);
        if (on_error === 'abort')
          expect(run).toMatchObject({
            ok: false,
            code: 'mocked_timeout',
            error_type: 'timeout',
            llm_response: APOLOGY,
          });
        else expect([run.ok, run.responses.length]).toEqual([true, written.length]);
      }
    }),
  ));
