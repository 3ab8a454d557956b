import { http, say, when } from '@optree/tree/testing';
import type { Locator } from '@playwright/test';
import { canvas, card, dragKind, inspector } from './support/canvas.ts';
import { expect, test, uniqueName } from './support/fixtures.ts';

const LONG_NAME = 'look_up_the_status_of_an_order';

/** In the window, not clipped by a box around it, and with none of its own text cut off. */
async function expectWhole(target: Locator) {
  await expect(target).toBeInViewport({ ratio: 0.99 });
  expect(await target.evaluate((element) => element.scrollWidth - element.clientWidth)).toBeLessThanOrEqual(1);
}

test('the editor works from 768 px up, and no control lies over the tree', async ({ page, openTool, shop }) => {
  const lines = Array.from({ length: 12 }, (_, index) => say(`Line ${index}`));
  await openTool([http(shop.route().url), when(1, 'eq', 1, lines, lines)], { name: uniqueName(LONG_NAME) });
  await page.keyboard.press('ControlOrMeta+j');
  await page.getByRole('radio', { name: 'Real' }).click();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const trace = page.getByRole('region', { name: 'Trace' });

  for (const width of [1440, 1024, 768]) {
    await page.setViewportSize({ width, height: 900 });
    await expectWhole(trace.getByText('Real', { exact: true }));
    for (const name of ['Test', 'Publish', 'History', 'Run', 'Save as test', 'Fit to view'])
      await expectWhole(page.getByRole('button', { name, exact: true }));
    await expectWhole(inspector(page));
    await expectWhole(trace.getByRole('region', { name: 'Detail' }));
    const tree = await canvas(page).locator('.react-flow__renderer').boundingBox();
    for (const control of [page.getByRole('img', { name: 'Minimap' }), page.getByRole('button', { name: 'Zoom in' })])
      expect((await control.boundingBox())?.x).toBeGreaterThanOrEqual((tree?.x ?? 0) + (tree?.width ?? Infinity));
  }
  await dragKind(page, 'say', '0');
  await expect(card(page, '0')).toBeInViewport({ ratio: 0.99 });
  await expectWhole(page.getByRole('button', { name: 'Publish', exact: true }));
});

test('a phone shows the whole name of each tool, and the trace of a run', async ({ page, product }) => {
  const name = uniqueName(LONG_NAME);
  const { id } = await product.client.tools.create({
    name,
    description: 'A sample.',
    operations: [say('Hello there.')],
  });
  await product.client.tools.publish(id);
  const run = await product.client.tools.run(id, {});
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/tools');
  await page.getByRole('searchbox').fill(name);
  await expectWhole(page.getByRole('link', { name }));
  await expectWhole(page.getByRole('button', { name: 'New tool' }));

  await page.goto(`/runs/${run.run_id}`);
  const trace = page.getByRole('region', { name: 'Trace' });
  await expectWhole(trace);
  await expectWhole(trace.getByRole('status', { name: 'Run state' }));
  await expectWhole(trace.getByRole('region', { name: 'Detail' }).getByText('Hello there.').first());
  await expectWhole(page.getByRole('button', { name: 'Save as test' }));
});
