import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS, listOperations, type Operation, operationAt, saveIssues } from '../index.ts';
import { nestedIfs, op, operationChain, say, toolOf, when } from '../testing/index.ts';
import {
  copyOperations,
  duplicateOperations,
  type Edit,
  insertOperations,
  nudgeOperations,
  prepareMove,
  removeOperation,
  removeOperations,
  wrapOperations,
} from './index.ts';
import { listSlots } from './slots.ts';

const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((text) => say(text)) as [Operation, Operation, Operation, Operation];
const end = op('end_call', {});
const fork = (then: Operation[], otherwise: Operation[]) => when(1, 'eq', 1, then, otherwise);
const wrapper = when('wrapper', 'eq', 1, [], []);
const outcome = (edit: Edit) => (edit.ok ? edit.operations : edit.reason);

test('operations from several branches move together, in reading order', () => {
  expect(prepareMove([a, b, fork([c], [d])], ['2.then.0', '0'])('2.else.1')).toMatchObject({
    operations: [b, fork([], [d, a, c])],
    paths: ['1.else.1', '1.else.2'],
  });
});

test('the ends of two branches are neither moved nor copied into one', () => {
  const [tree, paths] = [[fork([end], [a, end])], ['0.then.0', '0.else.1']];
  expect(outcome(prepareMove(tree, paths)('0.else.1'))).toMatch(/do not fit in one branch/);
  expect(copyOperations(tree, paths)).toMatch(/do not fit in one branch/);
  expect(outcome(removeOperations(tree, paths))).toEqual([fork([], [a])]);
});

test('duplicates stay in the branch of their originals', () => {
  expect(duplicateOperations([a, b, fork([c], [d])], ['2.else.0', '0', '1'])).toMatchObject({
    operations: [a, b, a, b, fork([c], [d, d])],
    paths: ['2', '3', '4.else.1'],
  });
});

test('a wrap makes only the selection conditional', () => {
  expect(wrapOperations([a, b, c, d], ['2', '1'], wrapper)).toMatchObject({
    operations: [a, { ...wrapper, then: [b, c, d], else: [d] }],
    note: 'What follows is now in both then and else.',
  });
  expect(wrapOperations([a, end], ['1'], wrapper)).not.toHaveProperty('note');
  expect(outcome(wrapOperations([a, b, c], ['0', '2'], wrapper))).toMatch(/follow each other/);
});

test('a wrap and a duplicate stop at the limits', () => {
  const half = Array.from({ length: LIMITS.operations / 2 + 1 }, () => a);
  expect(outcome(wrapOperations(half, ['0'], wrapper))).toMatch(/limit of 5000/);
  expect(outcome(duplicateOperations(half, Object.keys(half)))).toMatch(/limit of 5000/);
  expect(outcome(wrapOperations(nestedIfs(LIMITS.nestedIfs), ['0'], wrapper))).toMatch(/limit of 128/);
});

describe('for any selection in any tree', () => {
  const own = ({ then: _then, else: _else, ...fields }: Operation) => JSON.stringify(fields);
  const inventory = (tree: Operation[]) =>
    listOperations(tree)
      .map(({ operation }) => own(operation))
      .sort();
  const withBranches = (tree: Operation[]): Operation[] =>
    tree.map((one) =>
      one.kind === 'if' ? { ...one, then: withBranches(one.then ?? []), else: withBranches(one.else ?? []) } : one,
    );
  const selections = operationChain
    .filter((tree) => tree.length > 0)
    .map(withBranches)
    .chain((tree) => {
      const all = listOperations(tree).map(({ path }) => path);
      return fc.tuple(
        fc.constant(tree),
        fc.shuffledSubarray(all, { minLength: 1, maxLength: Math.min(4, all.length) }),
      );
    });
  const selectedIn = (tree: Operation[], paths: string[]) =>
    listOperations(tree)
      .filter(({ path }) => paths.some((selected) => `${path}.`.startsWith(`${selected}.`)))
      .map(({ operation }) => own(operation));

  function holds(check: (tree: Operation[], paths: string[]) => void) {
    return fc.assert(
      fc.property(selections, ([tree, paths]) => {
        const before = JSON.stringify(tree);
        check(tree, paths);
        expect(JSON.stringify(tree)).toBe(before);
      }),
    );
  }

  function made(edit: Edit) {
    if (!edit.ok) throw new Error(edit.reason);
    return edit;
  }

  test('a delete removes the selection and nothing else', () =>
    holds((tree, paths) => {
      const left = inventory(made(removeOperations(tree, paths)).operations);
      expect([...left, ...selectedIn(tree, paths)].sort()).toEqual(inventory(tree));
    }));

  test('a move loses nothing, and leaves the others where they were unless it says so', () =>
    holds((tree, paths) => {
      const move = prepareMove(tree, paths);
      for (const edit of listSlots(tree).map(move)) {
        if (!edit.ok) continue;
        expect(inventory(edit.operations)).toEqual(inventory(tree));
        expect(saveIssues(toolOf(edit.operations))).toEqual([]);
        if (edit.note) continue;
        expect(outcome(removeOperations(edit.operations, edit.paths ?? []))).toEqual(
          outcome(removeOperations(tree, paths)),
        );
      }
    }));

  test('a nudge moves only the selection, and the opposite nudge takes it back', () =>
    holds((tree, paths) => {
      for (const [there, back] of [['up', 'down'] as const, ['down', 'up'] as const]) {
        const first = nudgeOperations(tree, paths, there);
        if (!first.ok) continue;
        expect(outcome(removeOperations(first.operations, first.paths ?? []))).toEqual(
          outcome(removeOperations(tree, paths)),
        );
        // The first nudge brings a scattered selection together.
        const start = paths.length === 1 ? { operations: tree, paths } : first;
        const moved = nudgeOperations(start.operations, start.paths ?? [], there);
        if (moved.ok)
          expect(outcome(nudgeOperations(moved.operations, moved.paths ?? [], back))).toEqual(start.operations);
      }
    }));

  test('a copy pastes into an empty tool as a valid tree of just the selection', () =>
    holds((tree, paths) => {
      const copied = copyOperations(tree, paths);
      if (typeof copied === 'string') return;
      const { operations } = made(insertOperations([], '0', copied));
      expect(inventory(operations)).toEqual(selectedIn(tree, paths).sort());
      expect(saveIssues(toolOf(operations))).toEqual([]);
    }));

  test('deleting the duplicates gives the tree back', () =>
    holds((tree, paths) => {
      const edit = duplicateOperations(tree, paths);
      if (!edit.ok) return;
      expect(selectedIn(edit.operations, edit.paths ?? [])).toEqual(selectedIn(tree, paths));
      expect(outcome(removeOperations(edit.operations, edit.paths ?? []))).toEqual(tree);
    }));

  test('a wrap runs the old tree on then, and the tree without the selection on else', () =>
    holds((tree, paths) => {
      const edit = wrapOperations(tree, paths, wrapper);
      if (!edit.ok) return;
      const taking = (branch: 'then' | 'else') => outcome(removeOperation(edit.operations, edit.path, branch));
      expect(operationAt(edit.operations, edit.path)?.config).toBe(wrapper.config);
      expect(taking('then')).toEqual(tree);
      expect(taking('else')).toEqual(outcome(removeOperations(tree, paths)));
      expect(saveIssues(toolOf(edit.operations))).toEqual([]);
    }));
});
