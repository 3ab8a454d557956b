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

it('brings no pinned clock back by undo or redo once the real network is chosen, in any tab', () => {
  const storage = memoryStorage();
  const [first, second] = [open(storage), open(storage)];
  first.form.edit({ now: '2020-02-03T04:05:06Z' });
  for (const id of [1, 2]) first.form.update({ arguments: { id } });
  first.form.undo();
  second.follow(KEY);
  first.network.setState('live');
  second.follow(KEY);
  for (const { form } of [first, second]) {
    expect(form.getState().draft).toEqual({ arguments: { id: 1 } });
    for (const way of ['redo', 'undo', 'undo', 'undo', 'redo']) {
      form[way]();
      expect(form.getState().draft.now).toBeUndefined();
    }
  }
  first.form.update({ now: '2021-01-01T00:00:00Z' });
  expect(open(storage).form.getState().draft.now).toBe('2021-01-01T00:00:00Z');
});
