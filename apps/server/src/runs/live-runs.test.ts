import { http, keeps, op, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { heldApi, refusalOf, serve, until } from '../testing/server.ts';

const cart = (timeout = 60, fields = keeps('items')) => op('frontend_rpc', { method: 'cart', timeout }, fields);
const transfer = op('transfer', { destination: '+14155550123' });

async function waiting(operations, channel) {
  const server = await serve();
  const events = server.optree.tools.invokeStream((await server.saveLive(operations)).id, { channel });
  const { run_id } = await until(events, 'run_started');
  const { reply_id } = await until(events, 'effect');
  const reply = (answer) => server.optree.runs.reply(run_id, { reply_id, ...answer });
  return { ...server, events, run_id, reply, result: () => until(events, 'run_finished') };
}

test('a filler line and the release of the turn come while the lookup is still going', async () => {
  const api = await heldApi();
  const { optree, saveLive } = await serve({ OPTREE_ALLOW_HOSTS: api.host });
  const { id } = await saveLive([say('One moment.'), http(api.url)], { long_running_task: true });
  const events = optree.tools.invokeStream(id, { channel: 'phone' });
  expect(await until(events, 'effect')).toMatchObject({ kind: 'say', text: 'One moment.' });
  expect(await until(events, 'turn_released')).toEqual({});
  await api.asked();
  api.answer();
  const result = await until(events, 'run_finished');
  expect(result).not.toHaveProperty('steps');
  expect(await optree.runs.get(result.run_id)).toMatchObject({ ...result, mode: 'live', version: 1, steps: [{}, {}] });
});

test('a reply is taken once', async () => {
  const { reply, optree, run_id, result } = await waiting([cart(), say('{{tooldata.items}}'), cart()], 'web');
  await reply({ result: { items: 2 } });
  expect((await refusalOf(reply({ result: { items: 3 } }))).message).toMatch(/answered already/);
  await optree.runs.cancel(run_id);
  expect(await result()).toMatchObject({ error_type: 'cancelled', effects: [{ text: '2' }] });
});

test("an error reply fails the operation with the host's words", async () => {
  const { reply, result } = await waiting([cart()], 'web');
  await reply({ error: 'no cart' });
  expect(await result()).toMatchObject({ error_type: 'endpoint_error', error: expect.stringContaining('no cart') });
});

test('a late reply is told so', async () => {
  const { reply, result } = await waiting([cart(0.01)], 'web');
  expect(await result()).toMatchObject({ error_type: 'timeout' });
  expect((await refusalOf(reply({ result: 1 }))).status).toBe(409);
});

test('a host that disconnects fails this wait and the next, and leaves nothing waiting', async () => {
  const { events, optree, run_id } = await waiting([cart(60, { on_error: 'continue' }), cart()], 'web');
  await events.return();
  const failed = { status: 'failed', error: expect.stringContaining('the host disconnected') };
  await expect.poll(() => optree.runs.get(run_id), { timeout: 20_000 }).toMatchObject({ steps: [failed, failed] });
  expect((await optree.runs.running()).items).toEqual([]);
});

test('a transfer waits on for a real outcome', async () => {
  const { reply, result } = await waiting([transfer], 'phone');
  expect((await refusalOf(reply({ result: 'ok' }))).message).toMatch(/connected, busy, no_answer/);
  await reply({ result: 'busy' });
  expect(await result()).toMatchObject({ transferred: false, llm_response: expect.stringContaining('busy') });
});

test('a background call can be answered after the result, and then joins the stored trace', async () => {
  const { reply, result, optree, run_id } = await waiting([cart(60, { background_execution: true })], 'web');
  expect(await result()).toMatchObject({ ok: true });
  await reply({ result: { items: 1 } });
  await expect.poll(() => optree.runs.get(run_id)).toMatchObject({ steps: [{ detail: { result: { items: 1 } } }] });
});

test('without a stream nothing waits', async () => {
  const { optree, saveLive } = await serve();
  const { id } = await saveLive([op('say', { text: 'Hold.', wait_for_playback: true }), transfer]);
  expect(await optree.tools.invoke(id, { channel: 'phone' })).toMatchObject({ transferred: true });
  const unanswerable = await optree.tools.invoke((await saveLive([cart()])).id, { channel: 'web' });
  expect(unanswerable.error).toMatch(/nobody to answer/);
});
