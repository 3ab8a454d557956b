import { KINDS } from '@optree/tree';
import { say } from '@optree/tree/testing';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../testing/server.ts';

test('a version and a run keep the defaults of their day, and a draft stays as written', async () => {
  const before = await serve();
  const { id } = await before.saveLive([say('Hello.')]);
  const runs = [await before.optree.tools.invoke(id, {}), await before.optree.tools.run(id, {})];
  expect((await before.optree.tools.version(id, 1)).operations).toEqual([say('Hello.')]);
  await before.close();

  const { defaults } = KINDS.say;
  onTestFinished(() => void Object.assign(KINDS.say, { defaults }));
  KINDS.say.defaults = { wait_for_playback: true };
  const { optree } = await serve({ OPTREE_DATA_DIR: before.dataDir });
  const config = { text: 'Hello.', wait_for_playback: false };
  for (const { run_id } of [...runs, await optree.tools.invoke(id, {})]) {
    expect(await optree.runs.get(run_id)).toMatchObject({ operations: [{ config }], steps: [{ detail: config }] });
  }
  expect((await optree.tools.get(id)).operations).toEqual([say('Hello.')]);
  expect((await optree.tools.run(id, {})).effects).toMatchObject([{ wait_for_playback: true }]);
  expect((await optree.tools.restore(id, 1)).operations).toEqual([{ kind: 'say', config }]);
});
