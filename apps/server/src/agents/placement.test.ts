import { http, op, say, script, takes, toolOf, when } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { placementIssues } from './placement.ts';

const PLACES = ['agent', 'task', 'on_enter', 'on_exit', 'on_user_turn_completed'];
const optional = (...names) => ({ json_schema: { ...takes(...names).json_schema, required: [] } });
async function refusedIn(operations, fields) {
  const problems = await Promise.all(
    PLACES.map((place) => placementIssues(toolOf(operations, fields), { place, field: 'tools.0', version: 1 })),
  );
  return PLACES.filter((_, index) => problems[index].length > 0);
}
const HOOKS = PLACES.slice(2);

test.each([
  ['a plain tool', [say('hi'), op('add_message', { text: 'a' }), op('end_call')], {}, []],
  ['transfer', [op('transfer', { destination: '+14155550123' })], {}, HOOKS],
  ['handoff', [op('handoff', { agent_name: 'billing' })], {}, ['task']],
  ['a message for one turn', [op('add_message', { text: 'a', scope: 'turn' })], {}, PLACES.slice(0, 4)],
  ['an argument in a template', [http('https://a.example/{{args.id.0}}')], optional('id'), HOOKS],
  ['an argument in a script', [script('const { id } = input.args; return id;')], optional('id'), HOOKS],
  ['a required argument that nothing reads', [say('hi')], takes('id'), HOOKS],
  ['an optional argument that nothing reads', [script('// input.args.id')], optional('id'), []],
  ['user_message', [say('{{args.user_message}}')], takes('user_message'), ['on_enter', 'on_exit']],
])('where %s is refused', async (_, operations, fields, places) => {
  expect(await refusedIn(operations, fields)).toEqual(places);
});

test('a refused kind is found in any branch, and named by its path', async () => {
  const tree = [say('a'), when(1, 'eq', 1, [say('b')], [op('handoff', { agent_name: 'billing' })])];
  expect(await placementIssues(toolOf(tree), { place: 'task', field: 'tools.0', version: 1 })).toMatchObject([
    { code: 'kind_not_allowed_here', params: { operation: '1.else.0', kind: 'handoff' } },
  ]);
});
