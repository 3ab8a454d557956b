import type { Operation, OperationOf } from '@optree/tree';
import { duplicateOperations, insertOperations, prepareMove, removeOperation } from '@optree/tree/edits';
import { operationChain, say, toolOf, validTool, when } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDocumentStore, type DocumentStore } from './document-store.ts';

const open = (operations: Operation[]) => createDocumentStore(toolOf(operations), false);
const parsed = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const idAt = (store: DocumentStore, path: string) => store.getState().idAt.get(path) as string;
const type = (store: DocumentStore, path: string, text: string, gesture?: string) =>
  store.updateOperation<OperationOf<'say'>>(idAt(store, path), (old) => ({ ...old, config: { text } }), gesture);

test('an id follows its operation through an edit, a move and an undo', () => {
  const store = open([say('a'), when(1, 'eq', 1, [say('b')], [])]);
  const [first, fork, inner] = ['0', '1', '1.then.0'].map((path) => idAt(store, path));
  type(store, '1.then.0', 'changed');
  store.apply((tree) => prepareMove(tree, ['0'])('1.else.0'));
  expect([...store.getState().idAt]).toEqual([
    ['0', fork],
    ['0.then.0', inner],
    ['0.else.0', first],
  ]);
  expect(store.getState().selectedId).toBe(first);
  store.undo();
  store.undo();
  expect([...store.getState().records.keys()]).toEqual([first, fork, inner]);
});

test('a new operation never takes the id of one that it pushes down', () => {
  const store = open([say('a')]);
  const old = idAt(store, '0');
  store.apply((tree) => insertOperations(tree, '0', [say('a')]));
  expect(idAt(store, '1')).toBe(old);
  expect(idAt(store, '0')).not.toBe(old);
});

test('an edit leaves the records of other operations the same objects', () => {
  const store = open([say('a'), say('b'), say('c')]);
  const before = [...store.getState().records.values()];
  type(store, '1', 'changed');
  expect([...store.getState().records.values()].map((record, i) => record === before[i])).toEqual([true, false, true]);
});

test('a whole new JSON keeps the ids of what stayed, and of what changed in place', () => {
  const store = open([say('a'), say('b'), say('c')]);
  const [a, b, c] = store.getState().records.keys();
  store.replaceTool(toolOf([say('c'), say('changed'), say('a')]));
  expect([...store.getState().records.keys()]).toEqual([c, b, a]);
});

test('typing in one field is one step of undo, until the gesture ends', () => {
  const store = open([say('')]);
  for (const text of ['h', 'hi']) type(store, '0', text, 'text');
  store.endGesture();
  type(store, '0', 'hi!', 'text');
  store.undo();
  expect(store.getState().tool.operations).toEqual([say('hi')]);
  store.undo();
  expect(store.getState().tool.operations).toEqual([say('')]);
});

test('an edit that changes nothing is none, but a new order of keys is one', () => {
  const store = createDocumentStore(toolOf([say('a')], { json_schema: { properties: { x: {}, y: {} } } }), false);
  const { tool } = store.getState();
  type(store, '0', 'a');
  store.replaceTool(structuredClone(tool));
  store.apply((tree) => prepareMove(tree, ['0'])('1'));
  expect(store.getState().tool).toBe(tool);
  store.updateTool({ json_schema: { properties: { y: {}, x: {} } } });
  expect(store.getState().past).toHaveLength(1);
});

test('a read-only document takes no edit', () => {
  const store = createDocumentStore(toolOf([say('a')]), true);
  store.apply((tree) => removeOperation(tree, '0'));
  store.updateTool({ name: 'other' });
  expect(store.getState().tool).toEqual(toolOf([say('a')]));
});

test('any run of edits, undone, gives the same JSON and ids, and redone, the edited ones', async () => {
  const step = fc.tuple(fc.nat(6), fc.nat(), fc.nat(), operationChain);
  await fc.assert(
    fc.property(validTool, fc.array(step, { maxLength: 12 }), (tool, steps) => {
      const store = createDocumentStore(parsed(tool), false);
      const snapshot = () => JSON.stringify([store.getState().tool, [...store.getState().idAt]]);
      const first = snapshot();
      for (const [choice, x, y, chain] of steps) {
        const paths = ['0', ...store.getState().idAt.keys()];
        const [from, to] = [paths[x % paths.length], paths[y % paths.length]] as [string, string];
        [
          () => store.apply((tree) => prepareMove(tree, [from])(to)),
          () => store.apply((tree) => insertOperations(tree, to, parsed(chain))),
          () => store.apply((tree) => removeOperation(tree, from, y % 2 ? 'then' : undefined)),
          () => store.apply((tree) => duplicateOperations(tree, [from])),
          () => store.updateOperation(idAt(store, from), (old) => ({ ...old, on_error: 'continue' }), 'on_error'),
          () => store.replaceTool({ ...tool, operations: parsed(chain) }),
          () => store.undo(),
        ][choice]?.();
        expect(store.getState().records.size).toBe(store.getState().idAt.size);
      }
      const [last, count] = [snapshot(), store.getState().past.length];
      for (let i = 0; i < count; i++) store.undo();
      expect(snapshot()).toBe(first);
      for (let i = 0; i < count; i++) store.redo();
      expect(snapshot()).toBe(last);
    }),
  );
});

const TEXT = { typed: { type: 'number', text: '1,000' }, problem: 'Enter a number.' } as const;

function typeNumber(store: DocumentStore, keys: (number | 'unfinished')[]) {
  const place = { owner: idAt(store, '0'), field: 'config.right' };
  for (const key of keys) {
    const set = (old: OperationOf<'if'>) => ({ ...old, config: { ...old.config, right: key } });
    if (key === 'unfinished') store.hold({ ...place, ...TEXT });
    else store.finish(place, () => store.updateOperation(place.owner, set, 'right'));
  }
}

test('text that stops parsing takes back the values typed on the way, as one step of undo', () => {
  const tree = [when(1, 'eq', 50, [], [])];
  const store = open(tree);
  typeNumber(store, [1, 'unfinished', 'unfinished']);
  expect(store.content()).toMatchObject({ draft: { operations: tree }, unfinished: [{ owner: '0', ...TEXT }] });
  store.undo();
  expect(store.getState()).toMatchObject({ unfinished: [], past: [] });
  store.redo();
  typeNumber(store, [1000]);
  expect(store.content()).toMatchObject({ draft: { operations: [when(1, 'eq', 1000, [], [])] }, unfinished: [] });
});

test('unfinished text follows its operation, goes with it, and comes back with it', () => {
  const store = open([when(1, 'eq', 50, [], []), say('a')]);
  const owners = () => store.content().unfinished.map(({ owner }) => owner);
  typeNumber(store, ['unfinished']);
  store.apply((tree) => insertOperations(tree, '0', [say('first')]));
  expect(owners()).toEqual(['1']);
  store.apply((tree) => removeOperation(tree, '1'));
  expect(owners()).toEqual([]);
  store.undo();
  expect(owners()).toEqual(['1']);
});
