import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from './read-json.ts';
import { loneToken, parseTemplate, ROOTS, withPath } from './template.ts';
import { repairToken } from './validation/malformed.ts';

const types = (text) => parseTemplate(text).map(({ type, raw }) => `${type}:${raw}`);

test.each([
  ['Hi {{args.name}}!', ['text:Hi ', 'token:{{args.name}}', 'text:!']],
  ['{{  tooldata.a.0.b-c_d }}', ['token:{{  tooldata.a.0.b-c_d }}']],
  ['{{args.größe}}', ['token:{{args.größe}}']],
  ['{"n":{{args.n}}}', ['text:{"n":', 'token:{{args.n}}', 'text:}']],
  ['{{{args.n}}}', ['text:{', 'token:{{args.n}}', 'text:}']],
  ['{{#each}} {{"a"}} {{1}} {{}}', ['text:{{#each}} {{"a"}} {{1}} {{}}']],
  ['{"n":{{args.n|default:{"a":{}}}}}', ['text:{"n":', 'token:{{args.n|default:{"a":{}}}}', 'text:}']],
  ['{{args.a | default: "{{args.b}} | \\"}}"}}!', ['token:{{args.a | default: "{{args.b}} | \\"}}"}}', 'text:!']],
  ['{{args.a | default: "x}} {{args.b}}', ['malformed:{{args.a | default: "x}}', 'text: ', 'token:{{args.b}}']],
  ['{{args.a | default: 1', ['text:{{args.a | default: 1']],
  ['{{args.a', ['text:{{args.a']],
  ['{{args.a} {{args.b}}', ['malformed:{{args.a} ', 'token:{{args.b}}']],
])('parses %s', (text, expected) => expect(types(text)).toEqual(expected));

test.each([
  '{{name}}',
  '{{userdata}}',
  '{{args.items[0]}}',
  '{{$json.a}}',
  '{{_a}}',
  '{{args.}}',
  '{{args..a}}',
  '{{args.a b}}',
  '{{nope.a}}',
  '{{ args.a | upper }}',
  '{{args.a | upper: "}}"}}',
  '{{args.a | constructor}}',
  '{{args.a |}}',
  '{{args.a | default}}',
  '{{args.a | default:}}',
  '{{args.a | default: none}}',
  '{{args.a | default: 1 2}}',
  '{{args.a | default: [1,]}}',
  '{{secrets.KEY | default: "x"}}',
])('%s is malformed', (text) => expect(types(text)).toEqual([`malformed:${text}`]));

test('a lone token may have whitespace around it, and nothing else', () => {
  expect(loneToken(parseTemplate(' {{args.a}}\n'))).toMatchObject({ root: 'args', path: ['a'] });
  for (const text of ['{{args.a}}.', '{{args.a}}{{args.a}}', '', '{{a}}'])
    expect(loneToken(parseTemplate(text))).toBeUndefined();
});

test.each([
  ['{{name}}', '{{args.name}}'],
  ['{{eta}}', '{{tooldata.eta}}'],
  ['{{args.items[0].id}}', '{{args.items.0.id}}'],
  ['{{ args["a"] }}', '{{args.a}}'],
  ['{{input.args.a}}', '{{args.a}}'],
  ['{{arguments.a}}', '{{args.a}}'],
  ['{{secret.KEY}}', '{{secrets.KEY}}'],
  ['{{userData.a}}', '{{userdata.a}}'],
  ['{{args.a | upper}}', undefined],
  ['{{args.a | defualt: "a|b"}}', '{{args.a | default: "a|b"}}'],
  ['{{eta|default:1}}', '{{tooldata.eta | default: 1}}'],
  ["{{args.a | default: 'none'}}", '{{args.a | default: "none"}}'],
  ['{{args.a | default: no one}}', '{{args.a | default: "no one"}}'],
  ['{{args.a | default(3)}}', '{{args.a | default: 3}}'],
  ['{{secrets.KEY | default: 1}}', undefined],
  ['{{userdata}}', undefined],
])('repairs %s', (raw, meant) =>
  expect(repairToken(raw, (name) => (name === 'eta' ? 'tooldata' : undefined))).toBe(meant),
);

const pieces = fc.oneof(
  fc.constantFrom('{{', '}}', '{', '}', '.', ' ', '\n', '[0]', '$', 'a', ...ROOTS),
  fc.constantFrom('{{args.a', '|', '|default:', '"', '\\', '[', ']', '1', ':'),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const soup = fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join(''));

test('the parts of any text tile it exactly, and each token parses alone to itself', () => {
  return fc.assert(
    fc.property(soup, (text) => {
      const parts = parseTemplate(text);
      expect(parts.map(({ raw }) => raw).join('')).toBe(text);
      for (const part of parts) {
        expect(text.startsWith(part.raw, part.start) && part.raw !== '').toBe(true);
        if (part.type === 'token') expect(parseTemplate(part.raw)).toEqual([{ ...part, start: 0 }]);
      }
    }),
  );
});

test('a suggested repair is always a valid token', () => {
  return fc.assert(
    fc.property(soup, (text) => {
      for (const { raw } of parseTemplate(`{{a${text}}} {{args${text}}}`).filter(({ type }) => type === 'malformed')) {
        const meant = repairToken(raw, () => undefined);
        if (meant) expect(types(meant)).toEqual([`token:${meant}`]);
      }
    }),
  );
});

const literals = fc
  .oneof(fc.jsonValue(), soup, fc.dictionary(soup, soup, { maxKeys: 2 }))
  .map((value) => JSON.stringify(value));

test('any JSON is an argument, and a new path keeps the formats as they were written', () => {
  return fc.assert(
    fc.property(fc.array(literals, { minLength: 1, maxLength: 3 }), fc.constantFrom('', ' ', '\n'), (written, gap) => {
      const formats = written.map((literal) => ['', '|', 'default', ':', literal].join(gap)).join('');
      const [, token, ...rest] = parseTemplate(`{{{args.a${formats}}}}`);
      expect(token.formats).toEqual(written.map((literal) => ({ name: 'default', argument: readJson(literal).value })));
      expect(rest).toMatchObject([{ raw: '}' }]);
      expect(withPath(token, 'vars', ['b', '0'])).toBe(`{{vars.b.0${formats}}}`);
    }),
  );
});

test.each(['{{a', '{{ ', '{', '{{args.a}', 'a.', ' ', '{{a|b:[', '{{a|b:["', '{{a|b:"\\"', '{{a|b:["\\"', 'a|b:"{{a'])(
  'a million characters of %j parse',
  (unit) => {
    const text = `{{args.${unit.repeat(1e6 / unit.length)}}}`;
    expect(parseTemplate(text).reduce((length, { raw }) => length + raw.length, 0)).toBe(text.length);
  },
);
