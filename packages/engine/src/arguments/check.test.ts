import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileArgumentCheck } from './check.ts';
import { schemaProblem } from './json-schema.ts';

function check(schema, args, bigIntegers = []) {
  const checked = compileArgumentCheck(schema)({ args, bigIntegers });
  return checked.args ?? checked;
}
const booking = {
  properties: {
    size: { type: 'integer' },
    room: { enum: ['bar', 'terrace'] },
    day: { type: 'string', format: 'date' },
    note: { type: ['string', 'null'] },
    price: { multipleOf: 0.01 },
    guests: {
      type: 'array',
      items: { properties: { 'a/b': { type: 'string' }, age: { type: 'number' } }, required: ['age'] },
    },
  },
  required: ['size'],
  additionalProperties: false,
};

test.each([
  [{}, 'size: is required, and must be a whole number in plain digits'],
  [{ size: null }, 'size: is required, and must be a whole number in plain digits'],
  [{ size: 'four' }, 'size: must be a whole number in plain digits'],
  [{ size: 4, room: 'roof' }, 'room: must be one of "bar", "terrace"'],
  [{ size: 4, day: 'next Tuesday' }, 'day: must be a real date as YYYY-MM-DD'],
  [{ size: 4, colour: 1 }, 'colour: is not a known field'],
  [{ size: 4, guests: [{ age: 1, 'a/b': true }] }, 'guests.0.a/b: must be text'],
  [
    { size: 4, room: null, guests: [{}] },
    'guests.0.age: is required, and must be a number in plain digits, with "." before any decimals',
  ],
])('tells the model what is wrong with %j', (args, problem) =>
  expect(check(booking, args)).toBe(`Tool arguments are invalid at ${problem}`),
);

test('null counts as left out wherever it is optional and not allowed', () => {
  const args = { size: 4, room: null, note: null, price: 0.07, guests: [{ age: 3, 'a/b': null }] };
  expect(check(booking, args)).toEqual({ size: 4, note: null, price: 0.07, guests: [{ age: 3 }] });
  expect(args.room).toBeNull();
});

test('a big integer is checked as a number, and kept as its digits', () => {
  const args = { id: '9007199254740993' };
  expect(check({ properties: { id: { type: 'integer' } } }, args, [['id']])).toEqual(args);
  expect(check({ properties: { id: { type: 'string' } } }, args, [['id']])).toEqual(args);
  expect(check({ properties: { id: { type: 'integer', maximum: 9 } } }, args)).toMatch('id: must be <= 9');
});

test("only the arguments' own keys count", () =>
  expect(check({ required: ['constructor'] }, {})).toMatch('constructor: is required'));

test.each([
  ['^(?!\\.)[a-z.]+$', 'a.b', '.a'],
  ['^[\\w\\_\\-]+\\@$', 'a-@', 'a'],
  ['^\\p{Lu}$', 'É', 'é'],
])('takes the JavaScript pattern %s', (pattern, good, bad) => {
  const schema = { properties: { a: { pattern } } };
  expect([schemaProblem(schema), check(schema, { a: good })]).toEqual([null, { a: good }]);
  expect(check(schema, { a: bad })).toMatch('a: must match pattern');
});

test('a pattern counts characters, and each keeps to its own field', () => {
  const schema = { properties: { a: { pattern: '^.$' }, b: { pattern: '^..$' } } };
  expect(check(schema, { a: '😀', b: 'ab' })).toEqual({ a: '😀', b: 'ab' });
  expect(check(schema, { b: '😀' })).toMatch('b: must match pattern');
});

const isMultiple = (n, multipleOf, big = []) =>
  typeof check({ properties: { n: { multipleOf } } }, { n }, big) !== 'string';

test('multipleOf is exact', () => {
  expect([isMultiple(111848.18, 0.01), isMultiple(1e21, 1e-7), isMultiple(-0.3, 0.1)]).toEqual([true, true, true]);
  expect([isMultiple(1e-12, 0.01), isMultiple(1e21, 7), isMultiple(0.30000000001, 0.1)]).toEqual([false, false, false]);
  expect([2, 3].map((step) => isMultiple('9007199254740993', step, [['n']]))).toEqual([false, true]);
  expect(check(booking, { size: 1, price: 0.075 })).toMatch('price: must be multiple of 0.01');
  const parts = [fc.integer(), fc.integer({ min: 2, max: 999 }), fc.integer({ min: -20, max: 20 })];
  fc.assert(
    fc.property(...parts, (times, step, exponent) => {
      const scaled = (digits) => Number(`${digits}e${exponent}`);
      expect([0, 1].map((off) => isMultiple(scaled(times * step + off), scaled(step)))).toEqual([true, false]);
    }),
  );
});

test('reads each dialect by its own rules', () => {
  const tuple = {
    properties: { at: { items: [{ $ref: '#/definitions/n' }] } },
    definitions: { n: { type: 'number' } },
  };
  const draft07 = { $schema: 'http://json-schema.org/draft-07/schema#', ...tuple };
  expect([schemaProblem(draft07), check(draft07, { at: ['a'] })]).toEqual([
    null,
    expect.stringContaining('at.0: must be a number'),
  ]);
  expect(schemaProblem(tuple)).toMatch('properties.at.items');
  expect(check({ properties: { at: { prefixItems: [{ type: 'number' }] } } }, { at: ['a'] })).toMatch('at.0');
});

test.each([
  [{ properties: { a: { type: 'text' } } }, /^properties.a.type must be one of/],
  [{ required: 'a' }, /^required must be array/],
  [{ properties: { a: { pattern: '(' } } }, /regular expression/],
  [{ properties: { a: { $ref: 'https://schemas.example/a' } } }, /can't resolve reference/],
  [{ $schema: 'http://json-schema.org/draft-04/schema#' }, /2020-12 or draft-07/],
])('refuses the schema %j', (schema, problem) => expect(schemaProblem(schema)).toMatch(problem));

test('accepts unknown keywords and formats, recursion, and the same $id twice', () => {
  const schema = {
    $id: 'https://a.example/s',
    'x-ui': 1,
    properties: { a: { format: 'postcode' }, next: { $ref: '#' } },
  };
  expect([schemaProblem(schema), schemaProblem(schema)]).toEqual([null, null]);
  expect(check({ $async: true, required: ['a'] }, {})).toMatch('a: is required');
});
