import { expect, test } from 'vitest';
import { annotate } from './annotate.ts';

test.each([
  'export default async function handler(input: ToolInput) { return input. }',
  'export default function ({ args, secrets }: ToolInput) {}',
  'export default async (data: ToolInput) => data',
  'function helper(input) {}\nasync function run(input: ToolInput) {}\nexport default run;',
  'const other = 1, run = async (input: ToolInput) => 1;\nexport { run as default };',
  'export function run(/* all of it */ input: ToolInput = {}) {}\nexport default run',
])('annotates %j, and maps each offset there and back', (expected) => {
  const source = expected.replace(': ToolInput', '');
  const { text, toText, toSource } = annotate(source);
  expect(text).toBe(expected);
  for (let offset = 0; offset <= source.length; offset++) expect(toSource(toText(offset))).toBe(offset);
  expect(text.slice(toText(source.length - 2))).toBe(source.slice(-2));
});

test('a lone parameter of an arrow function gets brackets', () => {
  const source = 'export default input => input.args';
  const { text, toText, toSource } = annotate(source);
  expect(text).toBe('export default (input: ToolInput) => input.args');
  expect(text.slice(toText(source.indexOf('args')))).toBe('args');
  expect(toSource(text.indexOf('args'))).toBe(source.indexOf('args'));
});

test.each(['export default function (input: Mine) {}', 'export default function () {}', 'export default 1', ''])(
  '%j is left alone',
  (source) => expect(annotate(source).text).toBe(source),
);
