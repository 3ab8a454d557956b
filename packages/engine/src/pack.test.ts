import { KINDS } from '@optree/tree';
import { anyValue, http, say, set, validTool } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { packResult, unpackResult } from './pack.ts';
import { json, runTree } from './testing/run-tree.ts';

async function expectRoundTrip(operations, input) {
  const { outcome } = await runTree(operations, input);
  await outcome.background;
  const packed = JSON.stringify(packResult(operations, outcome.result));
  expect(unpackResult(operations, JSON.parse(packed))).toEqual(JSON.parse(JSON.stringify(outcome.result)));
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

test('fields that the format does not know are carried whole', async () => {
  const operations = [set('a', 1), http('https://a.example'), say('Hello.')];
  const { result } = (await runTree(operations)).outcome;
  const added = { code: null, params: { tries: [{ hops: [] }] } };
  const steps = result.steps.map((step) => ({
    ...step,
    ...added,
    detail: { ...step.detail, ...added },
    published: step.published.map((entry) => ({ ...entry, ...added })),
  }));
  const later = { ...result, ...added, steps, responses: result.responses.map((each) => ({ ...each, ...added })) };
  expect(unpackResult(operations, JSON.parse(JSON.stringify(packResult(operations, later))))).toEqual(later);
});

test('a stored run may spell out what is usual, and key its other fields by step', async () => {
  const operations = [set('a', 1), say('Hello.')];
  const { result } = (await runTree(operations)).outcome;
  const { steps, ...whole } = result;
  const packed = packResult(operations, result);
  const others = Object.fromEntries(Object.entries(packed.others).filter(([, other]) => other));
  expect(unpackResult(operations, { ...packed, result: whole, others })).toEqual(result);
});

test('a default that changes later does not change a stored run', async () => {
  const packed = JSON.parse(await expectRoundTrip([say('Hello.')]));
  const { defaults } = KINDS.say;
  onTestFinished(() => void Object.assign(KINDS.say, { defaults }));
  KINDS.say.defaults = { wait_for_playback: true, volume: 11 };
  expect(unpackResult([say('Hello.')], packed).steps[0].detail).toEqual({ text: 'Hello.', wait_for_playback: false });
});
