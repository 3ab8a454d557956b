import { http } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { heldApi, refusalOf, serve } from '../testing/server.ts';

test('a change of settings leaves the others alone, and a wrong one changes nothing', async () => {
  const { optree } = await serve();
  await optree.settings.update({ run_retention_days: 30 });
  const wrong = optree.settings.update({ history_max_mb: 5, allow_hosts: ['localhost'] });
  expect((await refusalOf(wrong)).message).toMatch(/^allow_hosts\.0 must be a host and a port/);
  expect(await optree.settings.get()).toEqual({
    allow_hosts: [],
    run_retention_days: 30,
    history_max_mb: 1024,
    conversation_idle_minutes: 60,
  });
});

test('an allowed host is in force at once, however it is spelled, and so is its removal', async () => {
  const [{ optree, saveLive }, api] = await Promise.all([serve(), heldApi()]);
  const { id } = await saveLive([http(api.url.replace('127.0.0.1', 'localhost'))]);
  await optree.settings.update({ allow_hosts: [api.host.replace('127.0.0.1', 'LocalHost')] });
  const running = optree.tools.invoke(id);
  await api.asked();
  api.answer();
  expect((await running).ok).toBe(true);
  await optree.settings.update({ allow_hosts: [] });
  expect((await optree.tools.invoke(id)).error_type).toBe('tool_config');
});
