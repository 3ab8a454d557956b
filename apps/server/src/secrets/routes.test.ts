import { http, say } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { heldApi, refusalOf, serve } from '../testing/server.ts';

const usingToken = (url: string) => [http(url, { headers: { token: '{{secrets.TOKEN}}' } })];

test('replacing a secret keeps its id and its hosts, and no answer holds the value', async () => {
  const { optree, send } = await serve();
  const created = await send('POST', '/v1/secrets', '{"name":"A","value":"first","hosts":["*.shop.example"]}');
  const replaced = await send('POST', '/v1/secrets', '{"name":"A","value":"second"}');
  expect([created.status, replaced.status]).toEqual([201, 200]);
  const { id } = await created.json();
  const shown = { id, name: 'A', hosts: ['*.shop.example'], updated_at: expect.any(String) };
  expect([await replaced.json(), (await optree.secrets.list()).items]).toEqual([shown, [shown]]);
});

test('a value is 4 to 16,384 characters, and a host is a host', async () => {
  const { optree } = await serve();
  const set = (length: number, hosts?: string[]) => optree.secrets.set({ name: 'A', value: 'x'.repeat(length), hosts });
  await Promise.all([set(4), set(16_384)]);
  expect((await refusalOf(set(3))).message).toMatch(/^value must be at least 4/);
  expect((await refusalOf(set(16_385))).message).toMatch(/^value exceeds/);
  expect((await refusalOf(set(4, ['https://shop.example/']))).message).toMatch(/^hosts\.0 must be a host name/);
});

test('the next live run has the new value and the new hosts', async () => {
  const api = await heldApi();
  const { optree, saveLive } = await serve({ OPTREE_ALLOW_HOSTS: api.host });
  const { id } = await optree.secrets.set({ name: 'TOKEN', value: 'zeroth' });
  const tool = await saveLive(usingToken(api.url));
  for (const value of ['first', 'second']) {
    await optree.secrets.set({ name: 'TOKEN', value });
    const running = optree.tools.invoke(tool.id);
    await api.asked();
    expect(api.held[0].req.headers.token).toBe(value);
    api.answer({ echo: value });
    expect(JSON.stringify(await optree.runs.get((await running).run_id))).not.toContain(value);
  }
  await optree.secrets.update(id, { hosts: ['shop.example'] });
  expect((await optree.tools.invoke(tool.id)).error).toContain('not allowed for');
});

test('a secret cannot be deleted while a draft or a live version names it, nor a version come back without it', async () => {
  const { optree, saveLive } = await serve();
  const { id } = await optree.secrets.set({ name: 'TOKEN', value: 'abcd' });
  const tool = await saveLive(usingToken('https://shop.example/'));
  await optree.tools.update(tool.id, { operations: [say('no secret')] });
  expect(await refusalOf(optree.secrets.delete(id))).toMatchObject({
    status: 409,
    message: expect.stringContaining(tool.name),
  });
  await optree.tools.publish(tool.id);
  await optree.secrets.delete(id);
  expect(await refusalOf(optree.tools.rollback(tool.id, 1))).toMatchObject({
    status: 400,
    message: expect.stringContaining('TOKEN'),
  });
});
