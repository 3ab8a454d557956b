import { http, keeps, say, script, set, takes, when } from '@optree/tree/testing';
import { inspector, selectCard } from './support/canvas.ts';
import { expect, expectAccessible, test, uniqueName } from './support/fixtures.ts';
import { expectStored, field, inspectorButton, offers, showTool, typeInto } from './support/inspector.ts';
import { runTest } from './support/trace.ts';

const ORDER = { order: { status: 'shipped', note: '<b>Fragile</b>', items: [{ name: 'Kettle' }] } };

test('completion offers what is in scope on that branch, with the values of the last run', async ({
  page,
  openTool,
  shop,
  product,
}) => {
  await product.client.secrets.set({ name: uniqueName('KEY'), value: 'not-for-saying' });
  const lookup = http(`${shop.route(ORDER).url}/{{args.id}}`, {}, keeps('order'));
  await openTool([lookup, when(1, 'eq', 1, [set('refund', 5), say('Yes')], [say('No'), set('later', 1)])], takes('id'));
  await runTest(page, { id: 'A 7' });
  await page.keyboard.press('ControlOrMeta+j');
  const text = field(page, 'Text');
  const preview = inspector(page).getByRole('note', { name: 'Preview' });

  await selectCard(page, '1.else.0');
  await typeInto(text, '{{');
  await expect(offers(page).first()).toHaveText('args.id"A 7"');
  await expect(offers(page).filter({ hasText: 'secrets.' })).toHaveCount(0);
  await page.keyboard.type('tooldata.');
  await expect(offers(page)).toHaveText([/^tooldata.order\{status: "shipped"/]);
  await page.keyboard.press('Escape');
  await expect(text).toBeFocused();
  // What the other branch sets is not there, and the check knows it.
  await page.keyboard.type('refund}}');
  await expect(text.locator('.cm-wrong')).toHaveText('{{tooldata.refund}}');

  await selectCard(page, '1.then.1');
  await typeInto(text, '{{tooldata.');
  await expect(offers(page)).toHaveText([/^tooldata.order/, 'tooldata.refund5']);
  await expectAccessible(page, '[aria-label=Inspector]');
  await offers(page).last().click();
  await page.keyboard.type(' for {{note');
  await expect(offers(page).first()).toHaveText('tooldata.order.note"<b>Fragile</b>"');
  await page.keyboard.press('Enter');
  await expect(text.locator('.cm-token:not(.cm-wrong)')).toHaveText(['{{tooldata.refund}}', '{{tooldata.order.note}}']);
  await expect(preview).toHaveText('5 for <b>Fragile</b>');

  await selectCard(page, '0');
  await expect(preview).toHaveText(/\/A%207$/);
  await field(page, 'URL').press('ControlOrMeta+End');
  await page.keyboard.type('?key={{secrets.');
  await expect(offers(page).first()).toHaveText(/^secrets\.\w+$/);
});

test('Enter takes the offer when it comes right behind a key, as on a busy machine', async ({ page, openTool }) => {
  await openTool([set('first', 'Ann'), set('last', 'Lee'), say('Hi')]);
  await selectCard(page, '2');
  const text = field(page, 'Text');
  await typeInto(text, '{{tooldata.');
  await expect(offers(page)).toHaveCount(2);
  // A browser that is behind handles waiting keys before any timer.
  await text.evaluate(async (element) => {
    document.execCommand('insertText', false, 'la');
    await Promise.resolve();
    element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
  });
  await expect(text).toHaveText('{{tooldata.last}}');
});

test('a format is highlighted and previewed, and outlives a completion', async ({ page, openTool }) => {
  await openTool([set('first', ''), set('last', 'Lee'), say('Hi {{tooldata.first | default: "}} there"}}')]);
  await runTest(page, {});
  await page.keyboard.press('ControlOrMeta+j');
  await selectCard(page, '2');
  const text = field(page, 'Text');
  const preview = inspector(page).getByRole('note', { name: 'Preview' });
  await expect(preview).toHaveText('Hi }} there');

  await text.press('ControlOrMeta+Home');
  for (const _ of 'Hi {{tooldata.') await page.keyboard.press('ArrowRight');
  await page.keyboard.type('la');
  await offers(page).filter({ hasText: 'tooldata.last' }).click();
  await expect(text.locator('.cm-token:not(.cm-wrong)')).toHaveText(['{{tooldata.last | default: "}} there"}}']);
  await expect(preview).toHaveText('Hi Lee');
});

test('a repeated query parameter has a field for each value', async ({ page, openTool }) => {
  await openTool([http('https://shop.example/a', { query: { tag: ['new', '{{vars.tag | default: null}}'], v: '2' } })]);
  await selectCard(page, '0');
  await typeInto(field(page, 'Value of tag'), 'used');
  await expect(field(page, 'Value of tag')).toHaveText('used');
  await expect(field(page, 'Value of tag 2')).toHaveText('{{vars.tag | default: null}}');
});

test('a wrong token is underlined, and one click fixes it', async ({ page, openTool, product }) => {
  const secret = uniqueName('KEY');
  const url = `https://shop.example/{{tooldata.staus}}/{{args.city}}?key={{secrets.${secret}}}`;
  await openTool([set('status', 'a'), http(url)]);
  await selectCard(page, '1');
  const wrong = field(page, 'URL').locator('.cm-wrong');
  await expect(wrong).toHaveCount(3);
  await expectAccessible(page, '[aria-label=Inspector]');

  await inspectorButton(page, 'Use {{tooldata.status}}').click();
  await inspectorButton(page, 'Declare argument city').click();
  await expect(wrong).toHaveText([`{{secrets.${secret}}}`]);
  await inspectorButton(page, `Create secret ${secret}`).click();
  await expect(page.getByRole('dialog').getByLabel('Value', { exact: true })).toBeFocused();
  await page.keyboard.type('a-long-value');
  await page.getByRole('dialog').getByRole('button', { name: 'Create secret' }).click();
  await expect(wrong).toHaveCount(0);
  await expect(field(page, 'URL')).toBeFocused();

  await expectStored(page, product, (tool) => [tool.operations?.[1], tool.json_schema], [
    http(url.replace('staus', 'status')),
    { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
  ]);
});

test('a click publishes a value, and a rename reaches all that reads it', async ({ page, openTool, shop, product }) => {
  const { url } = shop.route(ORDER);
  const tree = (id: string, key: string, fields?: Record<string, unknown>) => [
    http(`${url}/{{args.${id}}}`, {}, fields),
    script(`return [input.args.${id}, input.tooldata.${key}];`),
    say(`{{args.${id}}} is {{tooldata.${key}}}, not {{args.order}}`),
  ];
  await openTool(tree('id', 'status'), takes('id', 'order'));
  await runTest(page, { id: '7', order: '8' }, 'Degraded');
  await page.keyboard.press('ControlOrMeta+j');

  await selectCard(page, '0');
  await inspector(page)
    .getByRole('treeitem', { name: /^status/ })
    .click();
  await expectStored(page, product, (tool) => tool.operations, tree('id', 'status', keeps('order.status')));

  await typeInto(field(page, 'Key of kept value 1'), 'state');
  await expect(inspector(page)).toContainText('Updated 2 uses of it too.');
  await showTool(page);
  // On its way, the new name is that of the other argument.
  await typeInto(field(page, 'Name of argument 1'), 'order');
  await expect(inspector(page)).toContainText('There is already an argument named order. It is still id.');
  await page.keyboard.type('_id');
  const published = { publish_fields: [{ path: 'order.status', store: 'tooldata', key: 'state' }] };
  await expectStored(page, product, (tool) => tool.operations, tree('order_id', 'state', published));

  await page.getByRole('button', { name: 'Undo' }).click();
  await expectStored(page, product, (tool) => tool.operations, tree('id', 'state', published));
});
