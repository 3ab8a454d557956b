import type { Page } from 'puppeteer-core';
import { testInFirefox } from './support/firefox.ts';
import { expect, uniqueName } from './support/fixtures.ts';

function named(role: string, name: string): string {
  return `::-p-aria([role="${role}"][name="${name}"])`;
}

async function centerOf(page: Page, selector: string): Promise<[number, number]> {
  const { x, y } = await (await page.locator(selector).waitHandle()).clickablePoint();
  return [x, y];
}

/** Drags a kind or a card into the slot of a path. */
async function drag(page: Page, source: string, path: string): Promise<void> {
  const [x, y] = await centerOf(page, source);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 12, y, { steps: 2 });
  await page.waitForSelector('[role="status"][aria-label="Drop"]');
  await page.mouse.move(...(await centerOf(page, `[data-slot="${path}"]`)), { steps: 3 });
  await page.mouse.up();
}

testInFirefox(
  'in Firefox, a tool is built by drag, scripted, run and published',
  async ({ firefox: page, product }) => {
    // A new Firefox has no cache, so it compiles the editor and Monaco first.
    testInFirefox.slow();
    page.setDefaultTimeout(90_000);
    const { id, name } = await product.client.tools.create({ name: uniqueName(), description: 'A sample.' });
    const { keyboard } = page;
    const click = (selector: string) => page.locator(selector).click();
    await page.goto(`${product.url}/tools/${id}#key=${product.key}`);

    await drag(page, 'button[data-kind="say"]', '0');
    await click(named('textbox', 'Text'));
    await keyboard.type('The total is {{tooldata.total}}.');

    await drag(page, 'button[data-kind="code"]', '1');
    await click('.monaco-editor .view-line ::-p-text(return)');
    await keyboard.press('Home');
    await keyboard.down('Shift');
    await keyboard.press('End');
    await keyboard.up('Shift');
    await keyboard.type('return { total: 6 * 7 };');
    await click(named('button', 'Publish a value'));
    await keyboard.type('total');
    await drag(page, '[data-path="1"]', '0');
    await page.waitForSelector('[data-path="0"][data-kind="code"]');

    await click(`header ${named('button', 'Test')}`);
    await click(named('button', 'Run'));
    await page.waitForSelector('[aria-label="The caller hears"] ::-p-text(The total is 42.)');

    await click(named('button', 'Publish'));
    await click(named('button', 'Publish v1'));
    await page.waitForSelector(named('dialog', `${name} v1 is live`));
    expect(await product.client.tools.invoke(name)).toMatchObject({ effects: [{ text: 'The total is 42.' }] });
  },
);
