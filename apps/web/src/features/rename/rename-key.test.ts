import { scriptFacts } from '@optree/runtime';
import { listOperations, type Operation, readsOf, scopeAt, type Tool } from '@optree/tree';
import { http, keeps, say, script, set, toolOf, when } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renameKey as renameKnowing } from './rename-key.ts';

const facts = new Map();
for (const key of ['k', 'status']) {
  const { source_ts } = script(`return input.tooldata.${key}`).config;
  facts.set(source_ts, await scriptFacts(source_ts));
}
const renameKey = (tool, path, index, changed) => renameKnowing(tool, path, index, changed, (text) => facts.get(text));

function renamed(operations: Operation[], path: string, changed: Operation) {
  const result = renameKey(toolOf(operations), path, 0, changed);
  return 'tool' in result ? result.tool.operations : result.problem;
}

test('only the reads that got their value from that write follow it', () => {
  const tree = (key: string) => [
    say('{{userdata.k}} {{tooldata.k}}'),
    set(key, '{{tooldata.k}}'),
    script(`return input.tooldata.${key}`),
    when(
      `{{tooldata.${key}.0}}`,
      'eq',
      ['{{tooldata.kk}}'],
      [set('k', `{{tooldata.${key}}}`), say('{{tooldata.k}}')],
      [say(`{{tooldata.${key}}}!`)],
    ),
  ];
  expect(renamed(tree('k'), '1', set('status', '{{tooldata.k}}'))).toEqual(tree('status'));
});

test('reads follow a key into another store, and a path whose end is the key', () => {
  expect(renamed([set('k', 1), say('{{tooldata.k}}')], '0', set('k', 1, 'userdata'))?.[1]).toEqual(
    say('{{userdata.k}}'),
  );
  const lookup = (path: string) => http('https://shop.example', {}, keeps(path));
  expect(renamed([lookup('a.staus'), say('{{tooldata.staus}}')], '0', lookup('a.status'))?.[1]).toEqual(
    say('{{tooldata.status}}'),
  );
  expect(renamed([lookup('a.staus'), say('{{tooldata.staus}}')], '0', lookup('a.0'))).toMatch(/needs a key/);
});

test('a name that would mix two values up is refused, and overwriting is offered', () => {
  expect(renamed([set('a', 1), set('b', 2), say('{{tooldata.a}} {{tooldata.b}}')], '1', set('a', 2))).toMatch(
    /already holds/,
  );
  expect(renamed([set('a', 1), set('b', 2), say('{{tooldata.a}}')], '0', set('b', 1))).toMatch(/already holds/);
  for (const unread of ['', 'item']) {
    const tree = (key) => [set('name', 'Zoë'), set(key, 'Lamp'), say('Hello {{tooldata.name}}')];
    expect(renameKey(toolOf(tree(unread)), '1', 0, set('name', 'Lamp'))).toEqual({
      problem: 'tooldata.name already holds another value for operation 2.',
      overwrite: toolOf(tree('name')),
    });
  }
  const fromHost = [set('item', 1, 'userdata'), say('{{userdata.name}}')];
  expect(renamed(fromHost, '0', set('name', 1, 'userdata'))).toMatch(/already holds/);
});

test('a copy that gets its own key leaves the reads with the original, and says so', () => {
  const tree = (key) => [set('name', 'Zoë'), set(key, 'Lamp'), say('Hello {{tooldata.name}}')];
  expect(renameKey(toolOf(tree('name')), '1', 0, set('item', 'Lamp'))).toMatchObject({
    tool: { operations: tree('item') },
    missed: [{ path: '2', reason: 'still reads tooldata.name, which operation 0 also writes' }],
  });
});

test('a fallback for a request that may fail is not parted from its readers in silence', () => {
  const lookup = http('https://shop.example', {}, { ...keeps('a'), on_error: 'continue' });
  const result = renameKey(toolOf([set('a', 1), lookup, say('{{tooldata.a}}')]), '0', 0, set('b', 1));
  expect(result).toMatchObject({ followed: 0, missed: [{ path: '2' }] });
});

test('a key of userdata names the reads that an earlier call feeds, and warns of other tools', () => {
  const count = (key) => set(key, '{{userdata.n}}', 'userdata');
  expect(renameKey(toolOf([count('n')]), '0', 0, count('m'))).toMatchObject({
    missed: [{ path: '0' }],
    warning: expect.stringContaining('userdata.n'),
  });
});

test("a saved test's expectation follows", () => {
  const tool = toolOf([set('a', 1)], { tests: [{ name: 'sets it', expect: { tooldata: { a: 1 } } }] });
  expect(renameKey(tool, '0', 0, set('b', 1))).toMatchObject({ tool: { tests: [{ expect: { tooldata: { b: 1 } } }] } });
});

const key = fc.constantFrom('a', 'ab', 'b');
const token = key.map((name) => `{{tooldata.${name}}}`);
const plain = fc.oneof(
  fc.tuple(key, token).map(([name, value]) => set(name, value)),
  token.map((text) => say(text)),
);
const { chain } = fc.letrec<{ chain: Operation[] }>((tie) => ({
  chain: fc
    .tuple(
      fc.array(plain, { maxLength: 4 }),
      fc.option(fc.tuple(token, tie('chain'), tie('chain')), { maxDepth: 3, depthIdentifier: 'ifs' }),
    )
    .map(([body, fork]) => (fork ? [...body, when(fork[0], 'eq', 1, fork[1], fork[2])] : body)),
}));

/** For each read in the tree, the operation that it gets its value from. */
function writers(tool: Tool) {
  return listOperations(tool.operations ?? []).flatMap(({ operation, path }) =>
    readsOf(operation).map((read) => ({
      reader: path,
      writer: scopeAt(tool, path).tooldata.get(read.path[0])?.writer,
    })),
  );
}

test('every read keeps its writer or is reported, a new name is never refused, and what is untouched stays the same object', () => {
  return fc.assert(
    fc.property(chain, fc.nat(), fc.constantFrom('a', 'ab', 'b', 'fresh'), (operations, pick, to) => {
      const tool = toolOf([set('a', 1), ...operations]);
      const before = listOperations(tool.operations);
      const setters = before.filter(({ operation }) => operation.kind === 'set_variable');
      const { operation, path } = setters[pick % setters.length] as (typeof setters)[0];
      const result = renameKey(tool, path, 0, { ...operation, config: { ...operation.config, key: to } } as Operation);
      if (!('tool' in result)) return void expect(to).not.toBe('fresh');

      const after = writers(result.tool);
      const named = result.missed.map((place) => place.path);
      for (const [index, { reader, writer }] of writers(tool).entries()) {
        if (writer && !named.includes(reader)) expect(after[index].writer).toBe(writer);
      }
      for (const [index, placed] of listOperations(result.tool.operations ?? []).entries()) {
        const old = before[index]?.operation;
        if (!`${path}.`.startsWith(`${placed.path}.`) && JSON.stringify(old) === JSON.stringify(placed.operation)) {
          expect(placed.operation).toBe(old);
        }
      }
    }),
    { numRuns: 400 },
  );
});

test('a read keeps its formats, and what their arguments hold', () => {
  const line = (key) => say(`{{tooldata.${key}.0 |default: "{{tooldata.k}}"}}`);
  expect(renamed([set('k', 1), line('k')], '0', set('status', 1))?.[1]).toEqual(line('status'));
});
