import { http } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { heldApi, serve } from '../testing/server.ts';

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
