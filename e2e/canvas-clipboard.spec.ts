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

const COMMANDS = {
  bash: `curl 'https://api.shop.example/orders' \\\n  -H 'authorization: Bearer sk-live-1234' \\\n  -H 'content-type: application/json' \\\n  --data-raw '{"n":2}'`,
  cmd: `curl ^"https://api.shop.example/orders^" ^\r\n  -H ^"authorization: Bearer sk-live-1234^" ^\r\n  -H ^"content-type: application/json^" ^\r\n  --data-raw ^"^{^\\^"n^\\^":2^}^"`,
};

for (const [shell, command] of Object.entries(COMMANDS)) {
  test(`a cURL command for ${shell} makes an http, with its credential in a secret`, async ({
    page,
    openTool,
    product,
  }) => {
    const { id } = await openTool([say('a')]);
    const saves: string[] = [];
    page.on('request', (request) => request.method() === 'PATCH' && saves.push(request.postData() ?? ''));
    await selectCard(page, '0');
    await pasteText(page, command);
    const name = uniqueName('TOKEN');
    await page.getByLabel('Secret for the authorization header').fill(name);
    await page.keyboard.press('Enter');
    await expect(card(page, '1')).toHaveAccessibleName('HTTP request: POST /orders');
    await expectSaved(page);

    expect((await product.client.tools.get(id)).operations?.[1]?.config).toEqual({
      method: 'POST',
      url: 'https://api.shop.example/orders',
      headers: { authorization: `Bearer {{secrets.${name}}}`, 'content-type': 'application/json' },
      body: { n: 2 },
    });
    expect((await product.client.secrets.list()).items).toContainEqual(
      expect.objectContaining({ name, hosts: ['api.shop.example'] }),
    );
    expect(saves.join()).not.toContain('sk-live');
    await expect(page.getByRole('button', { name: /\d problem/ })).toHaveCount(0);
  });
}

test('backing out of the offer pastes nothing, and the credential may be kept', async ({ page, openTool }) => {
  await openTool([say('a')]);
  await selectCard(page, '0');
  await pasteText(page, COMMANDS.bash);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(card(page, '0')).toBeFocused();
  await expectTree(page, ['0 say']);
  await pasteText(page, COMMANDS.bash);
  await page.getByRole('button', { name: 'Keep in the tool' }).click();
  await expectTree(page, ['0 say', '1 http']);
});
