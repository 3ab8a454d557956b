// A request's retries, redirects and failure rules: in the form, the trace and a failure's fixes.
import { answer, http } from '@optree/tree/testing';
import { selectCard } from './support/canvas.ts';
import { expect, test } from './support/fixtures.ts';
import { detail, expectAccessibleInBothThemes, failure, replay, runTest, showPane, step } from './support/trace.ts';

test('each failure of a request offers its fix, and the trace shows every try and hop', async ({
  page,
  shop,
  openTool,
}) => {
  const receipt = shop.route(answer(200, '<p>Booked</p>', { 'content-type': 'text/html' }));
  const booking = shop.route(answer(429));
  await openTool([http(booking.url, { method: 'POST', body: { seats: 2 } })]);
  await selectCard(page, '0');
  const retries = page.getByRole('textbox', { name: /^Retries/ });
  await expect(page.getByRole('button', { name: 'Retries, redirects and errors' })).toBeVisible();
  await expect(retries).toBeHidden();

  await runTest(page, {}, 'Failed');
  await failure(page).getByRole('button', { name: 'Retry when this happens' }).click();
  await expect(retries).toHaveValue('2');

  let count = 0;
  booking.handler = (...given) => (count++ % 2 ? answer(302, '', { location: receipt.url }) : answer(429))(...given);
  await runTest(page, {}, 'Failed');
  await failure(page).getByRole('button', { name: 'Follow this redirect' }).click();
  await runTest(page, {}, 'Failed');
  await failure(page).getByRole('button', { name: 'Read as text' }).click();
  await replay(page);
  expect([booking.requests.length, receipt.requests.length]).toEqual([5, 1]);

  await step(page, '0').click();
  await showPane(page, 'Timeline');
  await expect(detail(page).getByRole('button', { name: /^(POST|GET) / })).toHaveText([
    /^POST.*429/,
    /^POST.*Retry after 200 ms.*302/,
    /^GET.*Redirect.*200/,
  ]);

  await page.getByRole('button', { name: 'Add rule' }).click();
  await page.keyboard.type('result');
  await page.getByRole('combobox', { name: 'Comparison of rule 1' }).click();
  await page.getByRole('option', { name: 'contains' }).click();
  await page.getByRole('textbox', { name: 'Value of rule 1' }).fill('Booked');
  await expectAccessibleInBothThemes(page);
  await replay(page, 'Failed');
  await expect(failure(page)).toContainText('result is "<p>Booked</p>"');
});
