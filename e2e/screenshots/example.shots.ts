import { expectSaved, inspector, runCommand, selectCard } from '../support/canvas.ts';
import { expect } from '../support/fixtures.ts';
import { field, typeInto } from '../support/inspector.ts';
import { button, testAlone } from '../support/pages.ts';
import { runState, savedTestsState, trace } from '../support/trace.ts';
import { shoot } from './shoot.ts';

testAlone('the example, after a test run and after an edit that breaks its tests', async ({ page, own }) => {
  await page.goto(`/tools/${(await own.client.tools.get('order_status')).id}`);
  await button(page, 'Test').click();
  await expect(runState(page)).toHaveText('Succeeded');
  await selectCard(page, '0');
  await expect(inspector(page).getByRole('tree', { name: 'Last result' })).toBeAttached();
  await trace(page)
    .getByRole('option', { name: /^Result/ })
    .click();
  await shoot(page, 'editor');

  await selectCard(page, '2.then.0');
  await typeInto(field(page, 'Text'), 'Your parcel {{tooldata.progress}}.');
  await runCommand(page, 'Run saved tests');
  await expect(savedTestsState(page)).toHaveText('3 of 5 failed');
  await expectSaved(page);
  await shoot(page, 'saved-tests');
});
