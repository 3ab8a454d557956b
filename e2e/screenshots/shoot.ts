import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { ROOT } from '../support/build.ts';

/** Writes docs/images/<name>.png, with no pointer or focus in it. */
export async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 450);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .png({ palette: true, dither: 0, effort: 10 })
    .toFile(join(ROOT, 'docs/images', `${name}.png`));
}
