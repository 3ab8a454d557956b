import { listOperations } from '@optree/tree';
import { http, keeps, op, say, script, set, validTool, when } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { card, expectSaved, expectTree, inspector, selectCard } from './support/canvas.ts';
import { expect, test, uniqueName } from './support/fixtures.ts';
import {
  chooseOption,
  chooseType,
  expectStored,
  field,
  inspectorButton,
  publishPath,
  scriptEditor,
  typeInto,
} from './support/inspector.ts';
import { expectAccessibleInBothThemes } from './support/trace.ts';

const MARKUP = '<img src=x onerror="throw 1"><b>bold</b>';
const ODD = JSON.parse(
  '{"z": null, "": [], "__proto__": {"a.b": {}}, "n": [-1.5, 1e21, "007", false], "text": " a\\r\\nb ", "deep": [[[[[[1]]]]]]}',
);
const SCHEMA = {
  $defs: { day: { type: 'string', format: 'date' } },
  properties: { day: { $ref: '#/$defs/day', description: MARKUP }, size: { enum: [1, MARKUP, null] }, any: true },
  additionalProperties: false,
};

/** All twelve kinds, with nulls, defaults that are spelled out, and values that a form might tidy up. */
function everyKind() {
  const ending = when(
    null,
    'exists',
    null,
    [{ kind: 'end_call' }],
    [op('handoff', { agent_name: MARKUP, context: 'none', recent_turns: 2, message: null })],
  );
  return [
    http(
      'https://shop.example/a%2Fb?x&x=1',
      { method: 'POST', timeout: 20, headers: {}, query: { 2: '', b: MARKUP }, body: ODD, on_status: { 404: ODD } },
      { silent: false, publish_fields: [{ store: 'userdata', path: 'a.0', key: 'first', sensitive: false }] },
    ),
    script(`\t// ${MARKUP}\r\n  return 1;  \r`, { on_error: null }, { timeout: null }),
    op('frontend_rpc', { payload: null, method: 'cart.read' }, { publish_fields: [] }),
    set('odd', ODD),
    op('say', { text: `${MARKUP}\r\n{{ args.day }} `, wait_for_playback: false }),
    op('generate_reply', { instructions: 'Be brief.' }, { on_error: 'abort' }),
    op('add_message', { text: 'A note.', scope: 'conversation' }),
    op('send_dtmf', { digits: '1 w#' }),
    when(5, 'in', ['5', 5, null], [ending], [op('transfer', { destination: '+14155550123', mode: null })]),
  ];
}

test('every form is accessible in both themes, shows text as text and saves nothing', async ({ page, openTool }) => {
  test.setTimeout(480_000);
  const saves: string[] = [];
  page.on('request', (request) => request.method() === 'PATCH' && saves.push(request.postData() ?? ''));
  await openTool(everyKind(), { description: MARKUP, json_schema: SCHEMA });

  async function look() {
    await expectAccessibleInBothThemes(page, '[aria-label=Inspector]');
    await expect(inspector(page).locator('b, img[src=x]')).toHaveCount(0);
  }
  await inspectorButton(page, 'More about size').click();
  await expect(field(page, 'Allowed values of size, item 2')).toHaveValue(MARKUP);
  await look();
  await inspector(page).getByRole('radio', { name: 'JSON Schema' }).click();
  await inspector(page).getByRole('tab', { name: 'JSON' }).click();
  await look();

  const byKind = new Map(listOperations(everyKind()).map(({ operation, path }) => [operation.kind, path]));
  expect(byKind.size).toBe(12);
  for (const [kind, path] of byKind) {
    await selectCard(page, path);
    await expect(inspector(page).getByText(kind, { exact: true })).toBeVisible();
    if (kind === 'code') await expect(scriptEditor(page)).toContainText('<b>bold</b>');
    if (kind === 'say') await expect(field(page, 'Text')).toContainText(MARKUP);
    await expect(inspector(page).getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
    await look();
    // Passing through the fields is no edit either.
    await inspectorButton(page, 'Tool').focus();
    for (let presses = 0; presses < (kind === 'code' ? 2 : 5); presses++) await page.keyboard.press('Tab');
  }

  await page.keyboard.press('ControlOrMeta+s');
  await expectSaved(page);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  expect(saves).toEqual([]);
});

test('generated tools are unchanged once every form has been opened', async ({ page, openTool, product }) => {
  test.slow();
  const sized = validTool.filter(({ operations }) => {
    const { length } = listOperations(operations ?? []);
    return length >= 5 && length <= 10;
  });
  for (const { operations = [], json_schema } of await fc.sample(sized, { seed: 8, numRuns: 4 })) {
    const before = await openTool(operations, { json_schema });
    for (const { operation, path } of listOperations(operations)) {
      await selectCard(page, path);
      await expect(inspector(page).getByText(operation.kind, { exact: true })).toBeVisible();
      if (operation.kind === 'code') await expect(scriptEditor(page)).toBeVisible();
      await inspectorButton(page, 'Tool').focus();
      for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Tab');
    }
    await page.keyboard.press('ControlOrMeta+s');
    await expectSaved(page);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    expect(await product.client.tools.get(before.id)).toMatchObject({ revision: before.revision, operations });
  }
});

test('editing one field changes only that field', async ({ page, openTool, product }) => {
  await openTool(everyKind(), { json_schema: SCHEMA });
  const expected = JSON.parse(JSON.stringify(everyKind()));

  await selectCard(page, '0');
  await typeInto(field(page, 'Timeout'), '7');
  expected[0].config.timeout = 7;
  await typeInto(field(page, 'Value of b'), 'c');
  expected[0].config.query.b = 'c';
  await selectCard(page, '3');
  await typeInto(field(page, 'Value of n, item 1'), '2.50');
  expected[3].config.value.n[0] = 2.5;
  await selectCard(page, '4');
  await field(page, 'Text').press('ControlOrMeta+End');
  await page.keyboard.type('!');
  expected[4].config.text += '!';
  await selectCard(page, '8');
  await chooseOption(page, 'Comparison', 'contains');
  expected[8].config.op = 'contains';

  await expectStored(page, product, (tool) => [tool.operations, tool.json_schema], [expected, SCHEMA]);
});

test('a request is built with no JSON, and each field shows its default, unit and problem', async ({
  page,
  openTool,
  product,
}) => {
  await openTool([http('https://shop.example')]);
  await selectCard(page, '0');
  const timeout = inspector(page).locator('[data-field="config.timeout"]');
  await expect(timeout).toContainText('seconds');
  await expect(field(page, 'Timeout')).toHaveAttribute('placeholder', '20 (default)');
  await typeInto(field(page, 'Timeout'), '9999');
  await expect(field(page, 'Timeout')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(page, 'Timeout')).toHaveAccessibleDescription(/seconds/);
  await typeInto(field(page, 'Timeout'), '');

  await chooseOption(page, 'Method', 'POST');
  for (const name of ['tag', 'tags']) {
    await inspectorButton(page, 'Add parameter').click();
    await page.keyboard.type(name);
    await typeInto(field(page, `Value of ${name}`), `${name}!`);
  }
  await inspectorButton(page, 'Add header').click();
  await page.keyboard.type('Accept');
  await typeInto(field(page, 'Value of Accept'), 'text/plain');
  await inspectorButton(page, 'Add body').click();
  await inspectorButton(page, 'Add field').click();
  await page.keyboard.type('count');
  await typeInto(field(page, 'Value of count'), '3');
  await chooseType(page, 'count', 'Number');
  await inspectorButton(page, 'Add basic auth').click();
  await page.keyboard.type('shop');
  await inspectorButton(page, 'Add status').click();
  await page.keyboard.type('404');
  await publishPath(page, 'order.id');
  await inspector(page).getByRole('switch', { name: 'Silent' }).click();
  await inspector(page).getByRole('radio', { name: 'Continue' }).click();

  const config = {
    method: 'POST',
    query: { tag: 'tag!', tags: 'tags!' },
    headers: { Accept: 'text/plain' },
    body: { count: 3 },
    basic_auth: { username: 'shop', password: '' },
    on_status: { 404: 'body' },
  };
  const built = http('https://shop.example', config, { ...keeps('order.id'), silent: true, on_error: 'continue' });
  await expectStored(page, product, (tool) => tool.operations, [built]);
});

test('switching a type or a choice keeps what was typed', async ({ page, openTool, product }) => {
  const agent = await product.client.agents.create({ name: uniqueName('agent') });
  const handoff = op('handoff', { agent_name: 'billing', context: 'summary', summary: 'A refund.' });
  await openTool([when('{{vars.size}}', 'eq', '42', [handoff], [])]);
  const expectRight = (right: unknown) =>
    expectStored(page, product, (tool) => tool.operations?.[0]?.config, { left: '{{vars.size}}', op: 'eq', right });

  await selectCard(page, '0');
  for (const [type, right] of Object.entries({ Number: 42, Boolean: true, Null: null, List: ['42'], Text: '42' })) {
    await chooseType(page, 'Compare with', type);
    await page.keyboard.press('ControlOrMeta+s');
    await expectRight(right);
  }
  await chooseOption(page, 'Comparison', 'exists');
  await expect(field(page, 'Compare with')).toBeHidden();
  await chooseOption(page, 'Comparison', 'is at least');
  await expect(field(page, 'Compare with')).toHaveText('42');

  await selectCard(page, '0.then.0');
  await chooseOption(page, 'Agent', agent.name);
  await inspector(page).getByRole('radio', { name: 'Transcript' }).click();
  await expect(field(page, 'Summary')).toBeHidden();
  await inspector(page).getByRole('radio', { name: 'Summary' }).click();
  const config = { target_agent_id: agent.id, context: 'summary', summary: 'A refund.' };
  await expectStored(page, product, (tool) => tool.operations?.[0]?.then?.[0]?.config, config);
});

test('typing in a field is never a shortcut, even once the field has gone', async ({ page, openTool }) => {
  await openTool([set('note', 1), say('Hello'), when('{{vars.a}}', 'exists', 'x', [], [])]);
  const tree = ['0 set_variable', '1 say', '2 if'];
  for (const [path, name] of [
    ['0', 'Key'],
    ['1', 'Text'],
  ] as const) {
    await selectCard(page, path);
    await typeInto(field(page, name), 'aAcf[]-0=');
    for (const key of ['Delete', 'ArrowUp', 'ControlOrMeta+a', 'Backspace', 'Backspace'])
      await page.keyboard.press(key);
    await page.keyboard.type('cafe');
    await expect(card(page, path)).toContainText('cafe');
    await expect(field(page, name)).toBeFocused();
  }

  // An `exists` test needs no right side, so emptying it removes the field.
  await selectCard(page, '2');
  await typeInto(field(page, 'Compare with'), '');
  await expect(field(page, 'Compare with')).toBeHidden();
  await page.keyboard.press('Backspace');
  await expectTree(page, tree);
  await page.keyboard.press('Escape');
  await expect(card(page, '2')).toBeFocused();
});
