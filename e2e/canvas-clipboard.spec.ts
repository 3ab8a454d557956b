import { say, when } from '@optree/tree/testing';
import { card, expectSaved, expectTree, pasteText, selectCard } from './support/canvas.ts';
import { expect, test, uniqueName } from './support/fixtures.ts';

test('an if is copied as JSON, and pasted in another tab', async ({ page, context, openTool, product }) => {
  const fork = when(1, 'eq', 1);
  await openTool([fork]);
  await selectCard(page, '0');
  await page.keyboard.press('ControlOrMeta+c');
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual([fork]);

  const other = await product.client.tools.create({ name: uniqueName(), operations: [say('a')] });
  const tab = await context.newPage();
  await tab.goto(`/tools/${other.id}`);
  await selectCard(tab, '0');
  await tab.keyboard.press('ControlOrMeta+v');
  await expect(card(tab, '1')).toBeFocused();
  await expectSaved(tab);
  expect((await product.client.tools.get(other.id)).operations).toEqual([say('a'), fork]);
});

test('cut and paste move a card, and what is not an operation changes nothing', async ({ page, openTool }) => {
  await openTool([say('a'), say('b')]);
  await selectCard(page, '0');
  await page.keyboard.press('ControlOrMeta+x');
  await selectCard(page, '0');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(card(page, '1')).toHaveAccessibleName('Say: a');
  await pasteText(page, '[{"kind": "sing"}]');
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText(
    'Nothing was pasted. Operation 0: kind',
  );
  await expectTree(page, ['0 say', '1 say']);
});
