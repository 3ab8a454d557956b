// How soon the editor shows what the server has found, and how it copes with a lot of it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Operation } from '@optree/tree';
import { answer, http, type LoopbackApi, say, script, toolOf } from '@optree/tree/testing';
import { expect, type Page } from '@playwright/test';
import { card } from '../../support/canvas.ts';
import { uniqueName } from '../../support/fixtures.ts';
import { scriptEditor } from '../../support/inspector.ts';
import { button } from '../../support/pages.ts';
import { chooseNetwork, runTest, startTest, step, trace } from '../../support/trace.ts';
import { largeTool } from '../growth/large-tool.ts';
import { median, printTable } from '../measure/figures.ts';
import { openEditor, type Session } from './session.ts';
import { type Cost, Timeline, until } from './timeline.ts';

const STEP_GAP_MS = 100;

async function open(session: Session, operations: Operation[]): Promise<Page> {
  return openEditor(
    session,
    (await session.product.client.tools.create(toolOf(operations, { name: uniqueName() }))).id,
  );
}

async function repeated(page: Page, times: number, once: (turn: number) => Promise<unknown>): Promise<Timeline> {
  const timeline = await Timeline.of(page, async () => {
    for (let turn = 0; turn < times; turn++) await once(turn);
  });
  await page.close();
  return timeline;
}

async function compileError(session: Session): Promise<Cost[]> {
  const page = await open(session, [script('return { total: 1 };')]);
  await card(page, '0').click();
  await scriptEditor(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  // Its type checker starts in a worker, and has a core to itself for a moment.
  await sleep(3000);
  const timeline = await repeated(page, 2 * session.rounds, async (turn) => {
    // Each source is new, so that no answer is remembered.
    await page.keyboard.type(`\n${turn};`);
    await until(page, { selector: '.squiggly-error' }, () => page.keyboard.press(')'));
    await page.keyboard.press('Backspace');
    await expect(page.locator('.squiggly-error')).toHaveCount(0);
  });
  return timeline.responses();
}

/** Timed from the API's answer, which comes before the step's event. */
async function streamedStep(session: Session, api: LoopbackApi): Promise<Cost[]> {
  const gates = Array.from({ length: 2 * session.rounds }, () => Promise.withResolvers<void>());
  const routes = gates.map(({ promise }) => api.route((...call) => promise.then(() => answer(200, {})(...call))));
  const page = await open(
    session,
    routes.map(({ url }) => http(url)),
  );
  await chooseNetwork(page, 'Real');
  await startTest(page);
  const starts: number[] = [];
  const timeline = await repeated(page, gates.length, async (turn) => {
    await step(page, `${turn}`).waitFor();
    await until(page, { selector: `[data-step="${turn}"][data-status="ok"]` }, async () => {
      await sleep(STEP_GAP_MS);
      starts.push(Number(process.hrtime.bigint() / 1000n));
      gates[turn]?.resolve();
    });
  });
  return timeline.responses(starts);
}

async function largeResponse(session: Session, api: LoopbackApi): Promise<Cost[]> {
  const items = Array.from({ length: 26_000 }, (_, id) => ({ id, name: `Product no. ${id}` }));
  const page = await open(session, [say('One moment.'), http(api.route(items).url, {}, { silent: true })]);
  await chooseNetwork(page, 'Real');
  await runTest(page);
  const timeline = await repeated(page, session.rounds, async () => {
    await step(page, '0').click();
    const body = { selector: '[aria-label=Detail] [role=treeitem]', text: 'Product no.' };
    await until(page, body, () => step(page, '1').click());
  });
  return timeline.responses();
}

async function longTrace(session: Session): Promise<Cost[]> {
  const page = await open(
    session,
    Array.from({ length: 5000 }, (_, index) => say(`Line ${index}`)),
  );
  await runTest(page);
  const timeline = await repeated(page, session.rounds, async () => {
    await page.getByRole('tab', { name: 'Problems' }).click();
    await trace(page).waitFor({ state: 'detached' });
    const reopen = (): Promise<void> => page.getByRole('tab', { name: 'Test', exact: true }).click();
    await until(page, { selector: '[data-step]' }, reopen);
  });
  return timeline.responses();
}

/** One operation in eight has changed since the last version. */
async function publishDiff(session: Session, size: number): Promise<Cost[]> {
  const { tools } = session.product.client;
  const edition = (number: number) => ({ ...largeTool(`diff_${size}`, size, number), tests: [] });
  const { id } = await tools.create(edition(1));
  await tools.publish(id);
  await tools.update(id, edition(2));
  const page = await openEditor(session, id);
  const timeline = await repeated(page, session.rounds, async () => {
    await until(page, { selector: '[role=dialog] [data-path]' }, () => button(page, 'Publish').click());
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
  return timeline.responses();
}

export async function feedback(session: Session, api: LoopbackApi): Promise<void> {
  const costs: Record<string, Cost[]> = {
    'A compile error, after the last keystroke': await compileError(session),
    'A streamed step, after its API answers': await streamedStep(session, api),
    'Opening a 1 MB response': await largeResponse(session, api),
    'Opening a trace of 5,000 steps': await longTrace(session),
  };
  for (const size of [50, 500, 2000, 5000])
    costs[`The publish diff of ${size} operations`] = await publishDiff(session, size);
  printTable(
    'Until it is on screen (ms)',
    ['', 'Median', 'Worst', 'Main thread’s CPU, median'],
    Object.entries(costs).map(([name, all]) => {
      const elapsed = all.map((cost) => cost.elapsed);
      return [name, median(elapsed), Math.max(...elapsed), median(all.map(({ cpu }) => cpu))];
    }),
  );
}
