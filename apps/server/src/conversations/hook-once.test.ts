import { say } from '@optree/tree/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CallQueries } from '../calls/queries.ts';
import { StoreUnavailableError } from '../store/index.ts';
import { serveAgents, spoken } from '../testing/agents.ts';

async function converse() {
  const server = await serveAgents();
  const { id } = await server.converse({ on_user_turn_completed: [say('Mm.')], on_exit: [say('Bye.')] });
  const { conversations } = server.optree;
  const options = { idempotencyKey: 'a' };
  onTestFinished(() => void vi.restoreAllMocks());
  return {
    turn: () => conversations.turn(id, { user_message: 'Hello.' }, options),
    end: () => conversations.end(id, {}, options),
  };
}

test('a repeat gets the first outcome, also after the end', async () => {
  const { turn, end } = await converse();
  const first = [await turn(), await end()];
  expect(first.map(spoken)).toEqual([['Mm.'], ['Bye.']]);
  expect([await turn(), await end()]).toEqual(first);
});

test('hooks run while nothing can be recorded, but not again if they were', async () => {
  const { turn, end } = await converse();
  const first = await turn();
  vi.spyOn(CallQueries.prototype, 'claim').mockRejectedValue(new StoreUnavailableError('the disk is full'));
  expect(await turn()).toEqual(first);
  expect(spoken(await end())).toEqual(['Bye.']);
});

test('after its server went down with the claim, a turn is refused and the end goes ahead', async () => {
  const { turn, end } = await converse();
  const { claim } = CallQueries.prototype;
  vi.spyOn(CallQueries.prototype, 'claim').mockImplementation(async function (names) {
    await claim.call(this, { ...names, id: `before ${names.id}` });
    return false;
  });
  const [turned, ended] = await Promise.allSettled([turn(), end()]);
  expect([turned.reason.code, spoken(ended.value)]).toEqual(['call_not_ended', ['Bye.']]);
});
