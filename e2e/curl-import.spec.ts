import { http, say } from '@optree/tree/testing';
import { card, expectSaved, expectTree, pasteText, selectCard } from './support/canvas.ts';
import { expect, test, uniqueName } from './support/fixtures.ts';

const COMMAND = `curl 'https://api.shop.example/orders?sort_key=price' \\
  -H 'authorization: Bearer sk-live-1234' \\
  -H 'referer: https://shop.example/?t=sk-live-1234' \\
  -H 'content-type: application/json' \\
  --data-raw '{"n":2}'`;

test('a command pasted on the canvas makes an http, and its credential never reaches a draft', async ({
  page,
  openTool,
  product,
}) => {
  const { id } = await openTool([say('a')]);
  const saves: string[] = [];
  page.on('request', (request) => request.method() === 'PATCH' && saves.push(request.postData() ?? ''));
  await selectCard(page, '0');
  await pasteText(page, COMMAND);
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(card(page, '0')).toBeFocused();
  await expectTree(page, ['0 say']);

  await pasteText(page, COMMAND);
  await expect(page.getByRole('checkbox', { name: 'sort_key in the URL' })).not.toBeChecked();
  const name = uniqueName('TOKEN');
  await page.getByRole('group', { name: 'authorization header' }).getByLabel('Secret').fill(name);
  await page.keyboard.press('Enter');
  await expectTree(page, ['0 say', '1 http']);
  await expectSaved(page);

  expect((await product.client.tools.get(id)).operations?.[1]?.config).toEqual({
    method: 'POST',
    url: 'https://api.shop.example/orders?sort_key=price',
    headers: {
      authorization: `Bearer {{secrets.${name}}}`,
      referer: `https://shop.example/?t={{secrets.${name}}}`,
      'content-type': 'application/json',
    },
    body: { n: 2 },
  });
  expect((await product.client.secrets.list()).items).toContainEqual(
    expect.objectContaining({ name, hosts: ['api.shop.example'] }),
  );
  expect(saves.join()).not.toContain('sk-live');
  await expect(page.getByRole('button', { name: /\d problem/ })).toHaveCount(0);
});

test('a command pasted in the URL field replaces the request, with a secret for each variable', async ({
  page,
  openTool,
  product,
}) => {
  const [existing, fresh] = [uniqueName('OLD'), uniqueName('NEW')];
  await product.client.secrets.set({ name: existing, value: 'kept-as-it-is', hosts: [] });
  const { id } = await openTool([http('https://old.example', { query: { a: '1' }, on_status: { 404: 'body' } })]);
  await selectCard(page, '0');
  await page.getByRole('textbox', { name: 'URL' }).click();
  await pasteText(page, 'curl --digest -u ann:hush https://api.shop.example');
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('--digest signs in by a scheme');

  await pasteText(page, `curl -k "https://api.shop.example/a" ^\r\n -H "X-A: %${existing}%" -H "X-B: %${fresh}%"`);
  await expect(page.getByRole('dialog')).toContainText('-k is left out');
  const value = page.getByLabel('Value', { exact: true });
  await value.fill('abc');
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(value).toBeFocused();
  await value.fill('typed-value');
  await page.getByRole('button', { name: 'Import' }).click();
  await expect
    .poll(async () => (await product.client.tools.get(id)).operations?.[0]?.config)
    .toEqual({
      method: 'GET',
      url: 'https://api.shop.example/a',
      headers: { 'X-A': `{{secrets.${existing}}}`, 'X-B': `{{secrets.${fresh}}}` },
      on_status: { 404: 'body' },
    });
  const { items } = await product.client.secrets.list();
  expect(items).toContainEqual(expect.objectContaining({ name: existing, hosts: [] }));
  expect(items).toContainEqual(expect.objectContaining({ name: fresh, hosts: ['api.shop.example'] }));
});
