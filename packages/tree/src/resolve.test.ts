import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { jsonBytes, Meter } from './meter.ts';
import { compileText, compileValue, resolveValue } from './resolve.ts';
import { anyValue, awkwardText } from './testing/index.ts';

const resolveText = (template, values) => compileText(template)(values, new Meter());

const roots = (args) => ({ args, tooldata: {}, userdata: {}, system_vars: {}, vars: {}, secrets: { X: 'hush' } });
const data = roots({ n: 0, no: false, nil: null, o: { list: ['a', 'b'], length: 9 }, s: 'text' });

test.each([
  ['{{args.n}}', 0],
  [' {{args.o.list}}\n', ['a', 'b']],
  ['{{args.gone}}', null],
  ['{{args.o.list.1}}', 'b'],
  ['{{args.o.list.01}}', null],
  ['{{args.o.list.length}}', null],
  ['{{args.o.length}}', 9],
  ['{{args.s.0}}', null],
  ['{{args.constructor}}', null],
  ['{{args.__proto__}}', null],
  ['{{args.n}}/{{args.no}}/{{args.nil}}/{{args.gone}}/{{args.o.list}}', '0/false///["a","b"]'],
  [{ '{{args.n}}': ['{{args.no}}', { k: 1 }] }, { '{{args.n}}': [false, { k: 1 }] }],
])('%j resolves to %j', (template, value) => expect(resolveValue(template, data)).toEqual(value));

test('a text field always gives text', () => {
  expect(['{{args.n}}', ' {{args.o.list}} ', '{{args.gone}}'].map((text) => resolveText(text, data))).toEqual([
    '0',
    '["a","b"]',
    '',
  ]);
});

test('__proto__ is an ordinary key of a template', () => {
  expect(JSON.stringify(resolveValue(JSON.parse('{"__proto__": "{{args.o.list}}"}'), data))).toBe(
    '{"__proto__":["a","b"]}',
  );
});

test('a value is never expanded again', () => {
  return fc.assert(
    fc.property(
      awkwardText,
      (text) =>
        void expect(resolveText('<{{args.a}}>', roots({ a: `${text}{{secrets.X}}$&` }))).toBe(
          `<${text}{{secrets.X}}$&>`,
        ),
    ),
  );
});

test('the meter is charged exactly the bytes of the JSON', () => {
  return fc.assert(
    fc.property(anyValue, awkwardText, (value, text) => {
      const meter = new Meter();
      const resolved = compileValue({ a: '{{args.value}}', b: ['é {{args.text}}', 1, {}], c: [] })(
        roots({ value, text }),
        meter,
      );
      expect(meter.bytes).toBe(Buffer.byteLength(JSON.stringify(resolved)));
      expect(jsonBytes(value)).toBe(Buffer.byteLength(JSON.stringify(value)));
    }),
  );
});

test('a resolved value may be 2 MB, and no more', () => {
  const sized = (bytes) => () => resolveValue('{{args.a}}', roots({ a: 'x'.repeat(bytes - 2) }));
  expect(sized(LIMITS.valueBytes)).not.toThrow();
  expect(sized(LIMITS.valueBytes + 1)).toThrow('exceeds the limit of 2 MB');
  expect(() => resolveText('{{args.a}}'.repeat(5000), roots({ a: 'x'.repeat(1e6) }))).toThrow('exceeds');
});

test('a resolved value may be nested 512 deep, and no more', () => {
  const wrapped = (depth) => () =>
    resolveValue(['{{args.a}}'], roots({ a: JSON.parse('['.repeat(depth) + ']'.repeat(depth)) }));
  expect(wrapped(511)).not.toThrow();
  expect(wrapped(512)).toThrow('limit of 512');
});
