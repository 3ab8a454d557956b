import { http, say, script } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { heldApi, refusalOf, serve } from '../testing/server.ts';

test('past its limit of runs the server refuses new ones, answers all else, and recovers', async () => {
  const api = await heldApi();
  const { optree, saveLive, send, url } = await serve({ OPTREE_ALLOW_HOSTS: api.host, OPTREE_MAX_RUNS: '2' });
  const { id } = await saveLive([http(api.url)]);
  const running = [optree.tools.invoke(id), optree.tools.run(id)];
  await api.asked(2);

  const refused = await send('POST', `/v1/tools/${id}/invoke`, '{}', { accept: 'text/event-stream' });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await refused.json()).detail.message).toMatch(/overloaded/);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  await optree.runs.cancel((await optree.runs.running()).items[0].run_id);
  await Promise.race(running);

  running.push(optree.tools.invoke(id));
  await api.asked(3);
  api.answer();
  expect((await Promise.all(running)).map(({ ok }) => ok).sort()).toEqual([false, true, true]);
});

test('a full sandbox turns away the tools that need it, and no others', async () => {
  const { optree, saveLive, send, close } = await serve();
  const [slow, plain] = [
    await saveLive([script('await new Promise(() => {});', {}, { timeout: 30 })]),
    await saveLive([say('a')]),
  ];
  const flood = Array.from({ length: 330 }, () => optree.tools.invoke(slow.id));
  expect(await refusalOf(Promise.race(flood))).toMatchObject({
    status: 503,
    message: expect.stringContaining('scripts are waiting'),
  });
  expect(await optree.tools.invoke(plain.id)).toMatchObject({ ok: true });
  expect(await (await send('GET', '/metrics')).text()).toMatch(/^optree_overload_refusals_total [1-9]/m);
  await Promise.all([close(0), Promise.allSettled(flood)]);
});
