import { say, takes, toolOf } from '@optree/tree/testing';
import type { Page } from '@playwright/test';
import { card, centerOf, holdOver, paletteKind, pickUp, slot } from '../../support/canvas.ts';
import { field, showTool } from '../../support/inspector.ts';
import { Figures, median } from '../measure/figures.ts';
import { openEditor, type Session } from './session.ts';
import { SHAPES } from './shapes.ts';
import { type Cost, Timeline, until } from './timeline.ts';

/** The first shows what an edit costs with hardly any tree. */
const SIZES = [10, 200, 2000];
const OPENING = ['Hello', 'One moment.'];
const DRAG_STEPS = 30;

/** Types into the focused field, whose text so far is `text` and shows in `selector`. */
async function keystrokes(page: Page, selector: string, text: string, count: number): Promise<Cost[]> {
  const timeline = await Timeline.of(page, async () => {
    for (let typed = 1; typed <= count; typed++) {
      await until(page, { selector, text: text + 'x'.repeat(typed) }, () => page.keyboard.press('x'));
    }
  });
  return timeline.responses();
}

async function dragFrames(page: Page): Promise<Cost[]> {
  const [near, far] = [await centerOf(slot(page, '0')), await centerOf(slot(page, '2'))];
  await card(page, '0').hover();
  const timeline = await Timeline.of(page, async () => {
    await page.mouse.down();
    await page.mouse.move(far.x, far.y + 500, { steps: DRAG_STEPS / 2 });
    await page.mouse.move(near.x, near.y, { steps: DRAG_STEPS / 2 });
  });
  await page.getByRole('status', { name: 'Drop' }).waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return timeline.frames();
}

/** A drop at the top, so that every other operation moves, and its undo. */
async function dropsAndUndos(page: Page, count: number): Promise<Cost[][]> {
  const top = (kind: string) => ({ selector: `[data-path="0"][data-kind="${kind}"]` });
  const timeline = await Timeline.of(page, async () => {
    for (let done = 0; done < count; done++) {
      await pickUp(page, paletteKind(page, 'set_variable'));
      await holdOver(page, '0');
      await until(page, top('set_variable'), () => page.mouse.up());
      await field(page, 'Value').waitFor();
      await until(page, top('say'), () => page.keyboard.press('ControlOrMeta+z'));
    }
  });
  return [0, 1].map((turn) => timeline.responses().filter((_, index) => index % 2 === turn));
}

/** A card's form is drawn a frame after the canvas, so a drop's and an undo's figures leave it out. */
async function selections(page: Page, count: number): Promise<Cost[]> {
  const at = await Promise.all(['0', '1'].map((path) => centerOf(card(page, path))));
  const timeline = await Timeline.of(page, async () => {
    for (let left = 2 * count - 1; left >= 0; left--) {
      const { x = 0, y = 0 } = at[left % 2] ?? {};
      await until(page, { selector: '.cm-content', text: OPENING[left % 2] }, () => page.mouse.click(x, y));
    }
  });
  return timeline.responses();
}

async function costsOf(page: Page, rounds: number): Promise<Record<string, Cost[]>> {
  const selection = await selections(page, Math.ceil(rounds / 2));
  await field(page, 'Text').click();
  const keystroke = await keystrokes(page, '[data-path="0"]', 'Hello', 3 * rounds);
  const drag = await dragFrames(page);
  await card(page, '0').click();
  const [drop = [], undo = []] = await dropsAndUndos(page, rounds);
  await showTool(page);
  await field(page, 'Name of argument 1').click();
  const rename = await keystrokes(page, '.react-flow__node-tool', 'sku', rounds);
  return {
    keystroke,
    'keystroke of a rename': rename,
    drop,
    undo,
    'drag frame': drag,
    'click to a card’s form': selection,
  };
}

export async function editing(session: Session): Promise<void> {
  const tables = { busy: new Figures(), cpu: new Figures() };
  for (const size of SIZES) {
    for (const [shape, operationsOf] of Object.entries(SHAPES).slice(0, size === SIZES[0] ? 1 : undefined)) {
      const operations = [...OPENING.map((line) => say(line)), ...operationsOf(size - 2)];
      const tool = await session.product.client.tools.create(
        toolOf(operations, { name: `${shape}_${size}`, ...takes('sku') }),
      );
      const page = await openEditor(session, tool.id);
      const costs = await costsOf(page, session.rounds);
      for (const clock of ['busy', 'cpu'] as const) {
        for (const [action, all] of Object.entries(costs)) {
          const times = all.map((cost) => cost[clock]);
          tables[clock].add(`${action}, median`, `${size} ${shape}`, median(times));
          tables[clock].add(`${action}, worst`, `${size} ${shape}`, Math.max(...times));
        }
      }
      await page.close();
    }
  }
  tables.busy.print('Editing: the main thread’s work, from the input to the frame that shows it (ms)');
  tables.cpu.print('The same in CPU time (ms)');
}
