import { http, keeps, say, script, set, when } from '@optree/tree/testing';
import type { Page } from '@playwright/test';
import { card, expectTree, selectCard } from './support/canvas.ts';
import { expect, expectAccessible, test, uniqueName } from './support/fixtures.ts';
import {
  expectStored,
  field,
  inspectorButton,
  markedLines,
  scriptEditor,
  scriptProblems,
  setScript,
  suggestions,
} from './support/inspector.ts';
import { runTest, starting, testInput } from './support/trace.ts';

const handler = (...lines: string[]) => ['export default async function handler(input) {', ...lines, '}'].join('\n');

/** Replaces the second line of the script. */
async function typeLine(page: Page, text: string) {
  await scriptEditor(page).click({ position: { x: 60, y: 12 } });
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'Shift+End']) await page.keyboard.press(key);
  await page.keyboard.type(text);
}

test('a compile error is marked where it is, and a type error never blocks', async ({ page, openTool, product }) => {
  const tool = await openTool([script('return 1;')]);
  await selectCard(page, '0');
  await setScript(page, handler('const a = 1;', 'const b = ;', 'return a + b;'));
  await expect.poll(() => markedLines(page)).toEqual([3]);
  await expect(scriptProblems(page)).toContainText('Unexpected tokenLine 3');
  await expect(card(page, '0')).toContainText('Unexpected token');

  // The row in Problems leads to the very column.
  await page.getByRole('tab', { name: /^Problems/ }).click();
  await page.getByRole('list', { name: 'Problems', exact: true }).getByText('Unexpected token').click();
  await expect(scriptEditor(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('a.size ');
  await expect.poll(() => markedLines(page)).toEqual([]);
  await expect(scriptProblems(page)).toContainText("Property 'size' does not exist");
  await expect.poll(() => markedLines(page, '.squiggly-info')).toEqual([3]);
  await expectStored(page, product, ({ operations }) => operations, [
    script('const a = 1;\nconst b = a.size ;\nreturn a + b;'),
  ]);
  expect(await product.client.tools.publish(tool.id, {})).toMatchObject({ version: 1 });

  // Valid TypeScript, which only publish's own compiler refuses.
  await setScript(page, `import { a } from 'node:fs';\n${handler('return a;')}`);
  await expect.poll(() => markedLines(page)).toEqual([1]);
});

test("input is typed from the tree above the script, and the globals are the sandbox's", async ({
  page,
  openTool,
  product,
  shop,
}) => {
  const secret = uniqueName('KEY');
  await product.client.secrets.set({ name: secret, value: 'a-long-value' });
  const lookup = http(shop.route({ order: { status: 'shipped', total: 5 } }).url, {}, keeps('order'));
  const branches = when(1, 'eq', 1, [set('refund', 1), script('return 1;')], [script('return 2;'), set('later', 1)]);
  await openTool([lookup, branches], {
    json_schema: { properties: { city: { type: 'string' }, nights: { type: 'integer' } } },
  });
  await runTest(page);
  await page.keyboard.press('ControlOrMeta+j');

  await selectCard(page, '1.then.1');
  for (const [typed, offered] of [
    ['input.args.', ['city', 'nights']],
    ['input.tooldata.', ['order', 'refund']],
    ['input.tooldata.order.', ['status', 'total']],
    [`input.secrets.${secret.slice(0, -1)}`, [secret]],
  ] as const) {
    await typeLine(page, typed);
    await expect(suggestions(page)).toHaveText([...offered]);
    await page.keyboard.press('Escape');
  }

  await selectCard(page, '1.else.0');
  await typeLine(page, 'input.tooldata.');
  await expect(suggestions(page)).toHaveText(['order']);
  await page.keyboard.press('Escape');
  await setScript(
    page,
    handler(
      'const response = await fetch("https://shop.example", { body: { nights: input.args.nights.toFixed() } });',
      'console.log(response.headers.etag, Object.groupBy([1], String));',
      'response.blob();',
      'document.title;',
      'process.env;',
      'input.args.city.toFixed();',
      'input.tooldata.refund;',
      'const cityOf = (given: Input): string => given.args.city;',
    ),
  );
  await expect(scriptProblems(page).getByText(/^Line \d$/)).toHaveText([
    'Line 5',
    'Line 6',
    'Line 8',
    'Line 4',
    'Line 7',
  ]);
});

test('undo in a script takes back the last edit, and typing in it is never a shortcut', async ({
  page,
  openTool,
  product,
}) => {
  await openTool([script('// one'), script('// two')]);
  for (const path of ['0', '1']) {
    await selectCard(page, path);
    await typeLine(page, '// a cAf ]-0=xy');
    for (const key of ['Backspace', 'ArrowLeft', 'Delete']) await page.keyboard.press(key);
  }
  await expectStored(page, product, (tool) => tool.operations, [script('// a cAf ]-0='), script('// a cAf ]-0=')]);

  await page.keyboard.press('ControlOrMeta+z');
  await expectStored(page, product, (tool) => tool.operations, [script('// a cAf ]-0='), script('// a cAf ]-0=x')]);
  await expectTree(page, ['0 code', '1 code']);

  // The keyboard is not trapped: Escape drops the selection, then leaves the script, and from a field, the inspector.
  for (const key of ['ControlOrMeta+a', 'Escape']) await page.keyboard.press(key);
  await expect(scriptEditor(page).getByRole('textbox')).toBeFocused();
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  await expect(field(page, 'Timeout')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(card(page, '1')).toBeFocused();
});

test("the full window has the run's console and result, and its error marks its line", async ({ page, openTool }) => {
  await openTool([script('console.log("<b>Hello</b>");\nthrow new Error("No stock");')]);
  await selectCard(page, '0');
  await inspectorButton(page, 'Expand the script').click();
  const window = page.getByRole('dialog', { name: 'Script' });
  await expect(window).toContainText('No run yet');
  await expect(scriptEditor(page).getByRole('textbox')).toBeFocused();

  // A first run may send real requests, so the window makes way for the test's form.
  await window.getByRole('button', { name: 'Run test' }).click();
  await expect(window).toBeHidden();
  await expect(testInput(page)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+e');
  await expect(window.getByRole('textbox')).toBeFocused();
  await starting(page, () => page.keyboard.press('ControlOrMeta+Enter'));
  await expect(window.getByRole('region', { name: 'Input' })).toContainText('system_vars');
  await expect(window.getByRole('region', { name: 'Console' })).toContainText('<b>Hello</b>');
  await expect(window.getByRole('region', { name: 'Result' })).toContainText('No stock');
  await expect.poll(() => markedLines(page, '.run-error-line')).toEqual([3]);
  await expectAccessible(page, '[role=dialog]');

  await setScript(page, handler('return { stock: 3 };'));
  await expect.poll(() => markedLines(page, '.run-error-line')).toEqual([]);
  await window.getByRole('button', { name: 'Run test' }).click();
  await expect(window.getByRole('region', { name: 'Result' })).toContainText('stock: 3');

  await page.keyboard.press('Escape');
  await expect(window).toBeHidden();
  await expect(scriptEditor(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(scriptEditor(page)).toContainText('throw');
});

test('Monaco loads only for a script, once the page is idle or the script is opened', async ({ page, openTool }) => {
  const loaded: string[] = [];
  page.on('request', (request) => /script-editor|monaco/.test(request.url()) && loaded.push(request.url()));
  await page.clock.install();
  await openTool([say('Hello')]);
  await expect(field(page, 'Name')).toBeVisible();
  await page.clock.fastForward(60_000);
  await selectCard(page, '0');
  await expect(field(page, 'Text')).toBeVisible();
  expect(loaded).toEqual([]);

  await openTool([script('return 1;')]);
  await expect.poll(() => loaded).not.toEqual([]);
  await expect(scriptEditor(page)).toHaveCount(0);
});
