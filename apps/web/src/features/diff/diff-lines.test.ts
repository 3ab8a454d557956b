import type { Json } from '@optree/tree';
import { expect, test } from 'vitest';
import { diffLines } from './diff-lines.ts';

const SIGNS = { added: '+', removed: '-', same: ' ' };
const shown = (before?: Json, after?: Json) =>
  diffLines({ field: 'f', before, after }).map((line) =>
    line.type === 'skipped' ? `… ${line.count}` : `${SIGNS[line.type]}${line.number} ${line.text}`,
  );
const numbered = (count: number, word = 'line') =>
  Array.from({ length: count }, (_, i) => `${word} ${i + 1}`).join('\n');

test('keeps three lines around a change and folds the rest', () => {
  expect(shown(numbered(20), numbered(20).replace('line 10', 'ten'))).toEqual([
    '… 6',
    ' 7 line 7',
    ' 8 line 8',
    ' 9 line 9',
    '-10 line 10',
    '+10 ten',
    ' 11 line 11',
    ' 12 line 12',
    ' 13 line 13',
    '… 7',
  ]);
});

test('marks the whole words that changed in a line', () => {
  const lines = diffLines({ field: 'text', before: 'Your order has shipped 😀.', after: 'Your order has shifted 😁.' });
  expect(lines.map((line) => 'text' in line && line.text.slice(...(line.edit ?? [0, 0])))).toEqual([
    'shipped 😀',
    'shifted 😁',
  ]);
});

test('a text keeps its quotes beside a number', () => {
  expect(shown('5', 5)).toEqual(['-1 "5"', '+1 5']);
});

test('a closing line break shows only when it is the change', () => {
  expect(shown(undefined, 'a\n')).toEqual(['+1 a']);
  expect(shown('a', 'a\n')).toEqual([' 1 a', '+2 ']);
  expect(shown(undefined, '')).toEqual(['+1 ']);
});

test('a long rewritten text is removed and added whole', () => {
  expect(shown(numbered(3000), numbered(3000, 'row'))).toHaveLength(6000);
});
