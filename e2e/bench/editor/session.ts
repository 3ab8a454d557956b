import type { Browser, Page } from '@playwright/test';
import { signIn } from '../../support/fixtures.ts';
import type { Product } from '../../support/product.ts';
import { markInputs } from './timeline.ts';

export interface Session {
  browser: Browser;
  product: Product;
  rounds: number;
}

/** A signed-in page with an empty cache and a process of its own. Closing it closes its context. */
export async function newPage({ browser, product }: Session): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await signIn(page.context(), product);
  return page;
}

export async function openEditor(session: Session, toolId: string): Promise<Page> {
  const page = await newPage(session);
  await markInputs(page);
  await page.goto(`${session.product.url}/tools/${toolId}`);
  await page.getByRole('textbox', { name: 'Description', exact: true }).waitFor();
  return page;
}
