import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@optree/tree/testing';
import type { Page } from '@playwright/test';
import { relay } from '../live/workloads.ts';
import { Figures, printTable } from '../measure/figures.ts';
import { scratchFolder } from '../measure/launch.ts';
import { nodeRed } from '../systems/node-red.ts';
import { toolFor } from '../systems/optree.ts';
import { newPage, type Session } from './session.ts';

const SIZES = [10, 200];
const LOADS_PER_ROUND = 2;
/** A new context's process is still starting for a moment, and that is neither editor's time. */
const SETTLE_MS = 400;

/** Milliseconds from the navigation to the end of the first frame in which `node` is drawn with nothing over it. */
async function timeLoad(page: Page, url: string, node: string): Promise<number> {
  await page.addInitScript((selector) => {
    const { promise, resolve } = Promise.withResolvers<number>();
    Object.assign(globalThis, { usableAt: promise });
    requestAnimationFrame(function look(): void {
      const found = document.querySelector(selector);
      const box = found?.getBoundingClientRect();
      const isUsable = box && found?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      if (!isUsable) return void requestAnimationFrame(look);
      scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
    });
  }, node);
  await sleep(SETTLE_MS);
  await page.goto(url, { waitUntil: 'commit' });
  const usableAt = await page.waitForFunction('globalThis.usableAt', null, { polling: 100 });
  return (await usableAt.jsonValue()) as number;
}

/** Kilobytes of script on the wire, of what had arrived by `time`. */
function scriptFetched(page: Page, time = Number.MAX_VALUE): Promise<number> {
  return page.evaluate(
    (by) =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= by)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize / 1000, 0),
    time,
  );
}

async function printScriptSizes(session: Session, url: string): Promise<void> {
  const [first, second] = [await newPage(session), await newPage(session)];
  const rows = [
    ['a usable canvas', await scriptFetched(first, await timeLoad(first, url, '[data-path="0"]'))],
    ['the tool’s form', await scriptFetched(second, await timeLoad(second, url, '[data-field=name] input'))],
  ];
  await second.locator('[data-path="0"]').click();
  await second.locator('.cm-editor').first().waitFor();
  rows.push(['a card’s form, which is prefetched: all before Monaco', await scriptFetched(second)]);
  printTable('Gzipped script (KB)', ['Up to', 'Optree'], rows);
  await Promise.all([first.close(), second.close()]);
}

export async function coldLoad(session: Session, hasPeer: boolean): Promise<void> {
  const port = await freePort();
  const site = { port, url: `http://127.0.0.1:${port}`, folder: scratchFolder(), apiHost: '' };
  const peer = hasPeer && nodeRed.start(site);
  const figures = new Figures();
  let url = '';
  for (const size of SIZES) {
    const workload = { ...relay(size - 1), name: `relay_${size}` };
    url = `${session.product.url}/tools/${(await session.product.client.tools.create(toolFor(workload))).id}`;
    const editors = [{ name: 'Optree', url, node: '[data-path="0"]' }];
    if (peer) {
      await nodeRed.deploy(site, peer, [workload]);
      editors.push({ name: nodeRed.name, url: site.url, node: `#${workload.name}_1` });
    }
    // The first load warms each server, and is not counted.
    for (let load = size === SIZES[0] ? -1 : 0; load < session.rounds * LOADS_PER_ROUND; load++) {
      for (const editor of editors) {
        const page = await newPage(session);
        const time = await timeLoad(page, editor.url, editor.node);
        if (load >= 0) figures.add(`${size} nodes`, editor.name, time);
        await page.close();
      }
    }
  }
  if (peer) await peer.stop();
  figures.print('Cold load to a usable canvas (ms)', 'Optree');
  await printScriptSizes(session, url);
}
