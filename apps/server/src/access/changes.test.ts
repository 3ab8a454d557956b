import { Optree } from '@optree/client';
import { say } from '@optree/tree/testing';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { serve } from '../testing/server.ts';

const lines = vi.hoisted(() => []);
vi.mock('../common/log.ts', () => ({
  createLog: async (level) => pino({ level }, { write: (line) => lines.push(JSON.parse(line)) }),
}));

test('the log names the key behind each change and each failed run, and holds no value', async () => {
  const { url, optree: admin } = await serve({ OPTREE_LOG_LEVEL: 'debug' });
  const { key } = await admin.keys.create({ name: 'ci', role: 'editor' });
  await admin.secrets.set({ name: 'TOKEN', value: 'a-secret-value' });
  const { tools, agents } = new Optree({ url, key });
  const json_schema = { type: 'object', properties: { a: { type: 'string' } }, required: ['a'] };
  const { id } = await tools.create({ name: 'a', description: 'A.', json_schema, operations: [say('{{args.a}}')] });
  await tools.publish(id);
  await tools.invoke(id);
  await expect(tools.publish('missing')).rejects.toThrow();
  await agents.publish((await agents.create({ name: 'b' })).id);
  await admin.tools.delete(id);

  expect(lines.map(({ key, msg }) => `${key}: ${msg}`)).toEqual([
    'Admin key: key.created',
    'Admin key: secret.set',
    'ci: tool.created',
    'ci: tool.released',
    'ci: A run failed',
    'ci: agent.created',
    'ci: agent.published',
    'Admin key: tool.deleted',
  ]);
  expect(lines[3]).toMatchObject({ id, version: 1 });
  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`a-secret-value|${key}`));
});
