import { answer, http, keeps, say, script } from '@optree/tree/testing';
import { expectSaved } from './support/canvas.ts';
import { expect, test, uniqueName } from './support/fixtures.ts';
import { callerHears, detail, replay, runTest, saveAsTest, savedTestsState, showPane, step } from './support/trace.ts';

const VALUE = 'sk-live/9f8e+7d6c5b4a';

test('test and live runs that held a secret replay and save with no request and no secret', async ({
  page,
  product,
  shop,
  openTool,
}) => {
  const name = uniqueName('KEY').toUpperCase();
  await product.client.secrets.set({ name, value: VALUE });
  const key = `{{secrets.${name}}}`;
  const login = shop.route((response, request) =>
    answer(200, { access_token: 'tok-1234567890', echo: request.body })(response, request),
  );
  const orders = shop.route({ status: 'shipped' });
  const tool = await openTool([
    http(
      `${login.url}/${key}`,
      { method: 'POST', query: { key }, headers: { 'X-Key': key }, body: { key } },
      keeps('access_token'),
    ),
    script(
      `const key = input.secrets.${name};
      const url = '${orders.url}?token=' + input.tooldata.access_token + '&key=' + encodeURIComponent(key);
      return (await fetch(url, { method: 'POST', headers: { authorization: 'Bearer ' + key }, body: { key } })).json();`,
      keeps('status'),
    ),
    say('It has {{tooldata.status}}.'),
  ]);

  await runTest(page);
  expect(login.requests[0].headers['x-key']).toBe(VALUE);
  await step(page, '0').click();
  await showPane(page, 'cURL');
  await expect(detail(page)).toContainText(`X-Key: [secret:${name}]`);
  await replay(page);
  await saveAsTest(page, 'From a test run');
  await expectSaved(page);

  await product.client.tools.publish(tool.id);
  orders.handler = answer(200, { status: 'arrived' });
  const { run_id } = await product.client.tools.invoke(tool.id, {});
  await page.goto(`/runs/${run_id}`);
  await replay(page);
  await expect(callerHears(page)).toContainText('It has arrived.');
  await page.goBack();
  await saveAsTest(page, 'From a live run');
  await expect(savedTestsState(page)).toHaveText('2 passed');
  await expectSaved(page);

  const stored = await product.client.tools.get(tool.id);
  expect(stored.tests).toHaveLength(2);
  expect(JSON.stringify(stored) + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
    /9f8e|tok-123/,
  );
  expect([login.requests.length, orders.requests.length]).toEqual([2, 2]);
});

test('64-bit ids keep their digits through a run, a replay and a saved test', async ({ page, shop, openTool }) => {
  const orders = shop.route(answer(200, '{"invoice":9223372036854775807}', { 'content-type': 'application/json' }));
  await openTool(
    [http(`${orders.url}/{{args.id}}`, {}, keeps('invoice')), say('{{args.id}} has {{tooldata.invoice}}')],
    {
      json_schema: { properties: { id: { type: 'integer' } }, required: ['id'] },
    },
  );
  await runTest(page, { id: '9007199254740993' });
  await replay(page);
  await expect(callerHears(page)).toContainText('9007199254740993 has 9223372036854775807');
  await saveAsTest(page, 'Long ids');
  await expect(savedTestsState(page)).toHaveText('1 passed');
  await expectSaved(page);
  expect(orders.requests.map(({ url }) => url)).toEqual(['/9007199254740993']);
});
