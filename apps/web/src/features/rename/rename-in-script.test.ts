// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are scripts
import { stripTypeScriptTypes } from 'node:module';
import { scriptFacts } from '@optree/runtime';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renameInScript } from './rename-in-script.ts';

const handler = (body, parameter = 'input') => `export default function handler(${parameter}) {\n${body}\n}`;
const rename = async (source, key = 'code') =>
  renameInScript(source, await scriptFacts(source), { root: 'args', key: 'id' }, { root: 'args', key });

test.each([
  'return input.args.KEY.length + input?.args?.KEY + input["args"][`KEY`] + `é😀${input.args.KEY}`',
  'return (input.args as { KEY: string }).KEY + (<any>input).args!.KEY',
  'interface Args { KEY: string } const args = input.args as Args; return args.KEY',
  'const args: { KEY?: string } = input.args ?? {}; return args.KEY',
  'const { KEY: mine = 1, other } = input.args || {}; return mine',
  'const { args: { KEY: id = 2 } = {} } = input',
  'const { other, ...rest } = input.args; return { ...rest, extra: 1 }.KEY',
  'return "KEY" in input.args && Object.hasOwn(input.args, "KEY") && input.args.hasOwnProperty("KEY")',
  'let a; a = input.args; const b = a; console.log(b); return b && b.KEY',
  'const pick = (from) => from.KEY; return pick(input.args)',
  'function argsOf({ args }) { return args; } return argsOf(input).KEY',
  'input.args.KEY = input.args.KEY.trim(); return [].map((input) => input.id)',
])('%s follows a rename', async (body) => {
  const [before, after] = ['id', 'code'].map((key) => handler(body.replaceAll('KEY', key)));
  expect(await rename(before)).toMatchObject({ text: after, missed: [] });
});

test.each([
  'return "input.args.id" // input.args.id',
  'return input.tooldata.id + input.args.idea + input.args.order.id + other.args.id',
  'const order = input.args && input.args.order; return order.id',
  'const a = input.args; { const a = {}; return a.id }',
])('%s does not read it', async (body) => {
  expect(await rename(handler(body))).toEqual({ text: handler(body), followed: 0, missed: [] });
});

test.each([
  'return input.args[name]',
  'return { ...input.args }',
  'return JSON.stringify(input)',
  'for (const key in input.args) say(key)',
  'const box = {}; box.all = input.args; return box.all.id',
  'return list.map((input) => input.args.id)',
  'let a = input.args; a = other; return a.id',
  'const pick = (from) => from.id; return pick(input.args) + pick(order)',
  'const pick = (from) => from.id; return pick(input.args) + orders.map(pick)',
  'return { id: 1, ...input.args }.id',
  'return { ...input.args, code: 1 }.id',
  'const { a = input.args } = other; return a.id',
  'return input.args.id +;',
])('%s is left as it is, and its line is named', async (body) => {
  expect(await rename(handler(body))).toMatchObject({ text: handler(body), missed: [{ line: 2 }] });
});

test('a variable keeps its name, and a name that is no identifier is quoted', async () => {
  const { text } = await rename(handler('const { id } = args; return args.id + args?.id', '{ args }: Input'), 'my-id');
  expect(text).toBe(handler("const { 'my-id': id } = args; return args['my-id'] + args?.['my-id']", '{ args }: Input'));
});

test('a key moves to another store, unless it is read through a variable', async () => {
  const source = (store) => handler(`const { k } = input.tooldata;\nreturn input.${store}.k`);
  const [from, to] = ['tooldata', 'userdata'].map((root) => ({ root, key: 'k' }));
  const moved = renameInScript(source('tooldata'), await scriptFacts(source('tooldata')), from, to);
  expect(moved).toMatchObject({ text: source('userdata'), missed: [{ line: 2 }] });
});

const WAYS = [
  '(@ as any)',
  '@!',
  '(@ ?? {})',
  '({ ...@ })',
  '({ ...@, other: 7 })',
  '({ id: 8, ...@ })',
  '({ ...order, ...@ })',
  'same(@)',
  '((o) => o)(@)',
  '[@][0]',
  '(input.args.other ? @ : order)',
  '(({ other, ...rest }) => rest)(@)',
  '(held = @)',
];
const READS = ['@.id', '@?.["id"]', '("id" in @)', '(({ id }) => id)(@)', 'pick(@)', 'Object.keys(@)', '@.other'];
const read = fc
  .tuple(
    fc.constantFrom(...READS),
    fc.array(fc.constantFrom(...WAYS), { maxLength: 3 }),
    fc.constantFrom('input.args', 'input.args', 'order'),
  )
  .map(([use, ways, start]) => [use, ...ways, start].reduce((outer, inner) => outer.replace('@', inner)));

function run(source, args) {
  return new Function(stripTypeScriptTypes(source).replace('export default', 'return'))()({ args });
}

test('a renamed script gives the same result, or the rename names a line', async () => {
  let clean = 0;
  const property = fc.asyncProperty(
    fc.array(read, { minLength: 1, maxLength: 2 }),
    fc.constantFrom('code', 'my-id'),
    fc.nat(1),
    async (reads, to, other) => {
      const source = handler(
        `let held; const order = { id: 9 }, same = (o) => o, pick = (o) => o.id;\nreturn [${reads}]`,
      );
      const { text, missed } = await rename(source, to);
      if (missed.length > 0) return;
      clean++;
      expect(run(text, { [to]: 'A1', other })).toEqual(run(source, { id: 'A1', other }));
    },
  );
  await fc.assert(property, { numRuns: 400 });
  expect(clean).toBeGreaterThan(100);
});
