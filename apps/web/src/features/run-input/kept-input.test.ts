import { expect, it } from 'vitest';
import { memoryStorage } from '../../testing/memory-storage.ts';
import { openKeptInput } from './kept-input.ts';

const KEY = 'optree.test-input.t';
const open = (storage) => openKeptInput('t', {}, storage);

it('never turns the real network on by undo or redo', () => {
  const storage = memoryStorage();
  const { form, network } = open(storage);
  network.setState('live');
  form.edit({ arguments: { id: 1 } });
  network.setState('mocked');
  for (const way of ['undo', 'undo', 'redo']) {
    form[way]();
    expect([network.getState(), open(storage).network.getState()]).toEqual(['mocked', 'mocked']);
  }
  expect(form.getState().draft).toEqual({ arguments: { id: 1 } });
});

it('keeps one tab’s mocks, unfinished text and choice of network through an edit in another', () => {
  const storage = memoryStorage();
  storage.setItem(KEY, '{"network":"live"}');
  const [first, second] = [open(storage), open(storage)];
  expect(second.network.getState()).toBe('live');
  const mocks = { http: [{ url: '*' }] };
  first.network.setState('mocked');
  first.form.update({ mocks });
  first.form.hold({ owner: null, field: 'userdata', typed: { type: 'json', text: '{' }, problem: 'Unfinished.' });
  second.follow(KEY);
  second.form.update({ arguments: { id: 1 } });

  const reloaded = open(storage);
  expect(reloaded.network.getState()).toBe('mocked');
  expect(reloaded.form.getState()).toMatchObject({
    draft: { mocks, arguments: { id: 1 } },
    unfinished: [{ field: 'userdata' }],
  });
});

it('keeps its form, and sends no request, when another tab had no room to store the input', () => {
  const storage = memoryStorage();
  storage.setItem(KEY, '{"network":"live","arguments":{"id":1}}');
  const { form, network, follow } = open(storage);
  storage.removeItem(KEY);
  follow(KEY);
  expect([form.getState().draft, network.getState()]).toEqual([{ arguments: { id: 1 } }, 'mocked']);
  expect(storage.getItem(KEY)).toBeNull();
});
