import { listOperations, type Operation, readsOf, scopeAt, type Tool } from '@optree/tree';
import { http, keeps, say, script, set, toolOf, when } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renameKey } from './rename-key.ts';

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

test('a name that would mix two values up is refused, unless nothing read the old one', () => {
  expect(renamed([set('a', 1), set('b', 2), say('{{tooldata.a}} {{tooldata.b}}')], '1', set('a', 2))).toMatch(
    /already holds/,
  );
  expect(renamed([set('a', 1), set('b', 2), say('{{tooldata.a}}')], '0', set('b', 1))).toMatch(/already holds/);
  expect(renamed([set('a', 1), set('', 2), say('{{tooldata.a}}')], '1', set('a', 2))).toHaveLength(3);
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
    readsOf(operation).map((read) => scopeAt(tool, path).tooldata.get(read.path[0])?.writer),
  );
}

test('every read keeps its writer, a new name is never refused, and what is untouched stays the same object', () => {
  return fc.assert(
    fc.property(chain, fc.nat(), fc.constantFrom('a', 'ab', 'b', 'fresh'), (operations, pick, to) => {
      const tool = toolOf([set('a', 1), ...operations]);
      const before = listOperations(tool.operations);
      const setters = before.filter(({ operation }) => operation.kind === 'set_variable');
      const { operation, path } = setters[pick % setters.length] as (typeof setters)[0];
      const result = renameKey(tool, path, 0, { ...operation, config: { ...operation.config, key: to } } as Operation);
      if (!('tool' in result)) return void expect(to).not.toBe('fresh');
      if (result.followed === 0 && to !== 'fresh') return;

      const after = writers(result.tool);
      for (const [index, writer] of writers(tool).entries()) if (writer) expect(after[index]).toBe(writer);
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
