// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are scripts
import { expect, test } from 'vitest';
import { renameInputReads } from './input-reads.ts';

const handler = (body: string, parameter = 'input') =>
  `export default async function handler(${parameter}) { ${body} }`;
const rename = (source: string, key = 'code') =>
  renameInputReads(source, { root: 'args', key: 'id' }, { root: 'args', key });

test.each([
  ['return input.args.id.length', 'return input.args.code.length'],
  ['return input?.args?.id', 'return input?.args?.code'],
  ['return input["args"][\'id\']', 'return input["args"][\'code\']'],
  ['return `#${input.args.id}`', 'return `#${input.args.code}`'],
  ['const { id, other } = input.args', 'const { code: id, other } = input.args'],
  ['const { id: mine = 1 } = input.args', 'const { code: mine = 1 } = input.args'],
  ['const { args } = input; return args.id', 'const { args } = input; return args.code'],
  ['const a: any = input.args, b = a.id', 'const a: any = input.args, b = a.code'],
  ['const { args: { id = 2 } } = input', 'const { args: { code: id = 2 } } = input'],
])('%s follows a rename', (before, after) => {
  expect(rename(handler(before))).toBe(handler(after));
});

test.each([
  'return "input.args.id" // input.args.id\n',
  'return input.tooldata.id + input.args.idea + input.args.order.id + other.args.id',
  'return input.args[id]',
  'return list.map((input) => input.args.id)',
  'let a = input.args; a = other; return a.id',
  'const { [id]: found } = input.args',
  'const { ...id } = input.args',
])('%s is left alone', (body) => {
  expect(rename(handler(body))).toBe(handler(body));
});

test('the parameter may have any name, or be a pattern', () => {
  expect(rename(handler('return ctx.args.id + input.args.id', 'ctx'))).toBe(
    handler('return ctx.args.code + input.args.id', 'ctx'),
  );
  expect(rename(handler('return args.id', '{ args }: Input'))).toBe(handler('return args.code', '{ args }: Input'));
});

test('a name that is no identifier is quoted', () => {
  expect(rename(handler('const { id } = input.args; return input.args.id + input.args?.id'), 'my-id')).toBe(
    handler("const { 'my-id': id } = input.args; return input.args['my-id'] + input.args?.['my-id']"),
  );
});

test('a key can move to another store', () => {
  const moved = renameInputReads(
    handler('return input.tooldata.k'),
    { root: 'tooldata', key: 'k' },
    { root: 'userdata', key: 'k' },
  );
  expect(moved).toBe(handler('return input.userdata.k'));
});
