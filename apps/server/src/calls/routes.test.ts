import { Optree } from '@optree/client';
import { http, say, set, takes } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { serveAgents, spoken } from '../testing/agents.ts';
import { merges } from '../testing/calls.ts';
import { heldApi, refusalOf, until } from '../testing/server.ts';

async function booking() {
  const api = await heldApi();
  const server = await serveAgents({ OPTREE_ALLOW_HOSTS: api.host });
  const book = await server.saveLive([say('Booking.'), http(api.url), say('Booked.')], takes('at'));
  const conversation = await server.converse({ tools: [book] });
  const body = (call_id) => ({ tool: book.name, arguments: { at: '6pm' }, call_id });
  return { ...server, api, book, id: conversation.id, body };
}

test('a reissued call books once, and gets no effect that the first one sent', async () => {
  const { optree, api, id, body } = await booking();
  const first = optree.conversations.call(id, body('a'));
  await api.asked();
  const merged = merges();
  const second = optree.conversations.call(id, body('b'));
  await merged();
  api.answer({ ref: 'R7' });
  expect(await second).toEqual({ ...(await first), effects: [], repeated: true });
  expect([spoken(await first), api.held]).toEqual([['Booking.', 'Booked.'], []]);
});

test.each([
  ['a stream', ['Booked.'], (optree, ...call) => until(optree.conversations.callStream(...call), 'effect')],
  [
    'a plain request',
    ['Booking.', 'Booked.'],
    (optree, ...call) => void optree.conversations.call(...call).catch(() => {}),
  ],
])('when the host drops %s, the reissued call gets the rest', async (_, lines, send) => {
  const { optree, api, id, body } = await booking();
  const interruption = new AbortController();
  await send(optree, id, body('a'), { signal: interruption.signal });
  await api.asked();
  interruption.abort();
  const merged = merges();
  const events = Array.fromAsync(optree.conversations.callStream(id, body('b')));
  await merged();
  api.answer();
  const effects = lines.map((text) => ({ kind: 'say', text }));
  expect(await events).toMatchObject([
    { event: 'run_started', data: { repeated: true } },
    ...effects.map((data) => ({ event: 'effect', data })),
    { event: 'run_finished', data: { ok: true, repeated: true, effects } },
  ]);
});

test('the later of two writes wins, even if it restores the first value, and each answer has the latest', async () => {
  const [api, slowApi] = [await heldApi(), await heldApi()];
  const { optree, saveLive, converse, call } = await serveAgents({ OPTREE_ALLOW_HOSTS: `${api.host},${slowApi.host}` });
  const tools = [
    await saveLive([set('day', 'friday', 'userdata')]),
    await saveLive([http(api.url)]),
    await saveLive([http(slowApi.url), set('day', 'monday', 'userdata')]),
  ];
  const conversation = await converse({ tools }, { userdata: { day: 'monday' } });
  const [reader, monday] = [call(conversation, tools[1]), call(conversation, tools[2])];
  await Promise.all([api.asked(), slowApi.asked()]);
  await call(conversation, tools[0]);
  api.answer();
  expect((await reader).userdata).toEqual({ day: 'friday' });
  slowApi.answer();
  await monday;
  expect((await optree.conversations.get(conversation.id)).userdata).toEqual({ day: 'monday' });
});

test('an Idempotency-Key holds for one API key, tool and body, on a stream too and after a restart', async () => {
  const first = await serveAgents();
  const [book, other] = [await first.saveLive([say('Booked.')]), await first.saveLive([say('Other.')])];
  const [body, options] = [{ userdata: { a: 1, b: 2 } }, { idempotencyKey: 'k' }];
  const booked = await first.optree.tools.invoke(book.id, body, options);
  await first.close();

  const { optree, url, newKey, send } = await serveAgents({ OPTREE_DATA_DIR: first.dataDir });
  const others = await Promise.all([
    optree.tools.invoke(other.id, body, options),
    optree.tools.invoke(book.id, { userdata: { a: 2 } }, options),
    optree.tools.invoke(book.id, body, { idempotencyKey: 'l' }),
    new Optree({ url, key: (await newKey('runtime')).key }).tools.invoke(book.id, body, options),
  ]);
  expect(new Set([booked, ...others].map(({ run_id }) => run_id)).size).toBe(5);
  expect(await Array.fromAsync(optree.tools.invokeStream(book.name, { userdata: { b: 2, a: 1 } }, options))).toEqual([
    { event: 'run_finished', data: booked },
  ]);
  expect((await refusalOf(optree.tools.invoke(book.id, {}, { idempotencyKey: 'k'.repeat(256) }))).status).toBe(422);
  const { paths } = await (await send('GET', '/v1/openapi.json')).json();
  expect(paths['/v1/tools/{tool}/invoke'].post.parameters).toContainEqual(
    expect.objectContaining({ name: 'Idempotency-Key', in: 'header' }),
  );
});
