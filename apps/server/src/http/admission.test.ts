import { http, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { heldApi, refusalOf, serve } from '../testing/server.ts';

test('past its share of runs a tool is refused, all else is answered, and it recovers', async () => {
  const api = await heldApi();
  const { optree, saveLive, send, url } = await serve({ OPTREE_ALLOW_HOSTS: api.host, OPTREE_MAX_RUNS: '4' });
  const [{ id, name }, other] = [await saveLive([http(api.url)]), await saveLive([say('a')])];
  const running = [optree.tools.invoke(id), optree.tools.invoke(id)];
  await api.asked(2);

  const refused = await send('POST', `/v1/tools/${id}/invoke`, '{}', { accept: 'text/event-stream' });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await refused.json()).detail.message).toContain(`"${name}" has used its share of runs in flight (2 of 4)`);
  expect(await optree.tools.invoke(other.id)).toMatchObject({ ok: true });
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await (await send('GET', '/metrics')).text()).toMatch(/^optree_overload_refusals_total 1$/m);
  await optree.runs.cancel((await optree.runs.running()).items[0].run_id);
  await Promise.race(running);

  running.push(optree.tools.invoke(id));
  await api.asked(3);
  api.answer();
  expect((await Promise.all(running)).map(({ ok }) => ok).sort()).toEqual([false, true, true]);
});

test('a run holds its share until its background steps end', async () => {
  const api = await heldApi();
  const { optree, saveLive } = await serve({ OPTREE_ALLOW_HOSTS: api.host, OPTREE_MAX_RUNS: '2' });
  const { id } = await saveLive([http(api.url, {}, { background_execution: true })]);
  await optree.tools.invoke(id);
  await api.asked();
  expect(await refusalOf(optree.tools.invoke(id))).toMatchObject({ status: 503 });
  api.answer();
  await expect.poll(() => optree.tools.invoke(id), { timeout: 20_000 }).toMatchObject({ ok: true });
});

test("a draft's test runs take nothing from its callers", async () => {
  const api = await heldApi();
  const { optree, saveLive } = await serve({ OPTREE_ALLOW_HOSTS: api.host, OPTREE_MAX_RUNS: '2' });
  const { id } = await saveLive([http(api.url)]);
  const tested = optree.tools.run(id);
  await api.asked();
  expect(await refusalOf(optree.tools.run(id))).toMatchObject({ status: 503 });
  const called = optree.tools.invoke(id);
  await api.asked(2);
  api.answer();
  expect(await Promise.all([tested, called])).toMatchObject([{ ok: true }, { ok: true }]);
});
