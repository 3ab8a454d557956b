import { expect, test } from 'vitest';
import { scopeAt } from './scope.ts';
import { http, keeps, say, set, when } from './testing/index.ts';

const tool = {
  json_schema: { properties: { id: {}, note: {} }, required: ['id'] },
  operations: [
    http('https://a.example', {}, { on_error: 'continue', ...keeps('tier') }),
    when('{{tooldata.tier}}', 'exists', null, [set('a', 1), say('x')], [set('b', 1, 'userdata'), say('y')]),
  ],
};
const at = (path, root) => Object.fromEntries(scopeAt(tool, path)[root]);

test('holds the arguments, and what was written on the way', () => {
  expect(at('0', 'args')).toEqual({
    id: { writer: null, mayBeEmpty: false },
    note: { writer: null, mayBeEmpty: true },
  });
  expect(at('0', 'tooldata')).toEqual({});
  expect(at('1.then.1', 'tooldata')).toEqual({
    tier: { writer: '0', mayBeEmpty: false },
    a: { writer: '1.then.0', mayBeEmpty: false },
  });
  expect(at('1.else.1', 'tooldata')).toEqual({ tier: { writer: '0', mayBeEmpty: true } });
  expect([at('1.then.1', 'userdata'), Object.keys(at('1.else.1', 'userdata'))]).toEqual([{}, ['b']]);
});
