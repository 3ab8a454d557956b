import { http, say, script, toolOf, when } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { freezeTool, planTool } from './freeze.ts';
import { RunShares } from './run-shares.ts';

const planOf = async (operations) => planTool(await freezeTool(toolOf(operations, { name: 'sample' })));

test('a run claims the background steps of its longest branch', async () => {
  const steps = (count) => Array(count).fill(http('https://api.example', {}, { background_execution: true }));
  const plan = await planOf([...steps(10), when('a', 'eq', 'b', steps(90), steps(40))]);
  const shares = new RunShares(1000, () => false);
  while (shares.refusal('a', plan) === null) shares.take('a', plan);
  expect(shares.refusal('a', plan)).toBe('the tool "sample" has used its share of background steps (6600 of 10000)');
  expect(shares.refusal('b', plan)).toBeNull();
  shares.release('a', plan);
  expect(shares.refusal('a', plan)).toBeNull();
});

test('a sandbox that is behind refuses only a tree with a script', async () => {
  const shares = new RunShares(1000, () => true);
  const scripted = await planOf([when('a', 'eq', 'b', [], [script('return 1;')])]);
  expect(shares.refusal('a', scripted)).toMatch('share of the sandbox');
  expect(shares.refusal('a', await planOf([say('a')]))).toBeNull();
});

test('refused runs wait in order, up to a bound, and one that is cancelled takes nothing', async () => {
  const shares = new RunShares(1, () => false);
  const plan = await planOf([say('a')]);
  shares.take('a', plan);
  const aborts = Array.from({ length: 7 }, () => new AbortController());
  const turns = aborts.map(({ signal }) => shares.takeInTurn('a', plan, signal));
  expect(await turns[6]).toBe(false);
  aborts[0].abort();
  expect(await turns[0]).toBe(false);
  for (const turn of turns.slice(1, 6)) {
    shares.release('a', plan);
    expect([await turn, shares.refusal('b', plan)]).toEqual([true, expect.stringMatching('filled the limit')]);
  }
  shares.release('a', plan);
  expect(shares.refusal('b', plan)).toBeNull();
});

test('a waiting run starts once the sandbox has caught up', async () => {
  let isBehind = true;
  const shares = new RunShares(10, () => isBehind);
  const turn = shares.takeInTurn('a', await planOf([script('return 1;')]), new AbortController().signal);
  isBehind = false;
  expect(await turn).toBe(true);
});
