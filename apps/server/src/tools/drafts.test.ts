import { say, script } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { refusalOf, serve } from '../testing/server.ts';

test('a tool is stored exactly as written, and can be sent back whole', async () => {
  const { optree, send } = await serve();
  const written =
    '{"silent":null,"operations":[{"config":{"value":{"__proto__":1,"b":"\\u0000"},"store":"tooldata","key":"k"},"kind":"set_variable"}],"name":"exact"}';
  expect(await (await send('POST', '/v1/tools', written)).text()).toContain(written.slice(0, -1));
  await optree.tools.publish('exact');
  const again = await optree.tools.update('exact', await optree.tools.get('exact'));
  expect(JSON.stringify(again)).toContain(written.slice(0, -1));
  expect(again).toMatchObject({ revision: 2, draft_changed: false });
});

test('a refused write names every problem and changes nothing', async () => {
  const { optree, save } = await serve();
  const [tool, other] = [await save([say('a')]), await save([])];
  const { status, detail } = await refusalOf(optree.tools.update(tool.id, { operations: [say(' '), say('{{a}}')] }));
  expect([status, detail.issues.map(({ path }) => path), detail.errors.length]).toEqual([422, ['0', '1'], 2]);
  expect((await refusalOf(optree.tools.update(tool.id, { name: other.name }))).status).toBe(409);
  expect(await optree.tools.get(tool.name)).toEqual(tool);
});

test('of two saves on one revision, one wins; without a revision, both fields land', async () => {
  const { optree, save, send } = await serve();
  const { id, revision } = await save([]);
  const saves = ['a', 'b'].map((description) => optree.tools.update(id, { description }, { revision }));
  const outcomes = await Promise.all(saves.map((saving) => saving.then(() => 200).catch(({ status }) => status)));
  expect(outcomes.sort()).toEqual([200, 412]);
  await Promise.all([optree.tools.update(id, { silent: true }), optree.tools.update(id, { name: 'renamed' })]);
  expect(await optree.tools.get(id)).toMatchObject({ silent: true, name: 'renamed', revision: 4 });
  expect((await send('PATCH', `/v1/tools/${id}`, '{}', { 'if-match': '"1", W/"4"' })).status).toBe(200);
  expect((await send('PATCH', `/v1/tools/${id}`, '{}', { 'if-match': 'nonsense' })).status).toBe(412);
});

test('the list pages, searches, filters and summarises', async () => {
  const { optree, save, saveLive, send } = await serve();
  await save([say('a')], { name: 'a', description: 'Books a TABLE' });
  await saveLive([say('b')], { name: 'b' });
  await saveLive([say('c')], { name: 'c' });
  await optree.tools.update('c', { operations: [say('changed')] });
  const names = async (query) => (await optree.tools.list(query)).items.map(({ name }) => name).join('');
  const queries = [{ q: 'table' }, { status: 'draft' }, { status: 'live' }, { status: 'changed' }, { q: '' }];
  expect(await Promise.all(queries.map(names))).toEqual(['a', 'a', 'bc', 'c', 'abc']);
  expect(await optree.tools.list({ limit: 1, offset: 1 })).toMatchObject({
    items: [{ name: 'b', operations: [say('b')] }],
    has_more: true,
  });
  expect((await optree.tools.list({ summary: true })).items[0]).not.toHaveProperty('operations');
  for (const query of ['limit=0', 'limit=many', 'offset=-1', 'summary=maybe', 'q=%00']) {
    expect((await send('GET', `/v1/tools?${query}`)).status, query).toBe(422);
  }
});

test('validate reports a broken draft as issues, and analyze finds the same compile error', async () => {
  const { optree, save } = await serve();
  const broken = script('const a = ;');
  const { id } = await save([broken]);
  const { issues, errors } = await optree.tools.validate(id);
  const { scripts, schema_problem } = await optree.tools.analyze({
    scripts: [broken.config.source_ts],
    json_schema: { required: 'a' },
  });
  expect([issues, scripts[0].errors, errors]).toMatchObject([[{ line: 2 }], [{ line: 2 }], { length: 1 }]);
  expect(schema_problem).toMatch(/required/);
  expect((await optree.tools.validate(id, { draft: { operations: 7 } })).issues).toMatchObject([
    { field: 'operations' },
  ]);
});
