import { ApiError, type CallOptions, type ToolDetail } from '@optree/client';
import type { Tool } from '@optree/tree';
import { say, toolOf } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { memoryStorage } from '../../testing/memory-storage.ts';
import { createDocumentStore } from '../document-store.ts';
import type { Content } from '../draft-store.ts';
import { Autosave } from './autosave.ts';
import { createBackup } from './backup.ts';
import { draftOf, TOOL_DRAFT } from './draft-fields.ts';

// The orderings that a real network gives only by chance. e2e/autosave.spec.ts has the real server and browser.
let stored: ToolDetail;
let network: 'up' | 'down' | 'loses answers' | 'hangs' | 'deleted';
let shared: Storage;

const server = {
  get: async () => structuredClone(stored),
  async update(_id: string, changes: Partial<Tool>, { revision = 0, signal }: CallOptions) {
    if (network === 'hangs')
      await new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
    if (network === 'deleted') throw new ApiError(404, { message: 'gone', errors: [], issues: [] });
    if (network === 'down') throw new TypeError('Failed to fetch');
    if (revision !== stored.revision) throw new ApiError(412, { message: 'stale', errors: [], issues: [] });
    stored = structuredClone({ ...stored, ...changes, revision: revision + 1 });
    if (network === 'loses answers') throw new TypeError('Failed to fetch');
    return structuredClone(stored);
  },
};

function openTab(session = memoryStorage()) {
  const document = createDocumentStore(draftOf(stored), false);
  const autosave = new Autosave<Tool, ToolDetail>(
    document,
    stored,
    TOOL_DRAFT,
    server,
    createBackup('t', shared, session),
  );
  autosave.recover();
  return {
    document,
    autosave,
    close() {
      autosave.keep();
      autosave.close();
    },
    reload() {
      this.close();
      return openTab(session);
    },
    status: () => autosave.state.getState().status,
    type(text: string) {
      const owner = document.getState().idAt.get('0') as string;
      document.hold({ owner, field: 'config.timeout', typed: { type: 'number', text }, problem: 'Enter a number.' });
      document.endGesture();
    },
    description: () => document.getState().tool.description,
    async save(description?: string) {
      if (description) document.updateTool({ description });
      await autosave.flush().catch(() => {});
      return autosave.state.getState().status;
    },
  };
}

function start() {
  stored = { ...toolOf([say('a')]), id: 't', revision: 1 } as ToolDetail;
  network = 'up';
  shared = memoryStorage();
}

beforeEach(() => {
  vi.useFakeTimers();
  start();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a tab with no changes, or with its changes undone, never writes', async () => {
  const tab = openTab();
  tab.document.updateTool({ silent: true });
  tab.document.undo();
  expect(await tab.save()).toBe('saved');
  expect(stored.revision).toBe(1);
  expect(Object.keys(shared)).toEqual([]);
});

test('a write whose answer was lost is no conflict with what was typed since', async () => {
  const tab = openTab();
  network = 'loses answers';
  expect(await tab.save('one')).toBe('offline');
  network = 'up';
  expect(await tab.save('two')).toBe('saved');
  expect(stored.description).toBe('two');
});

test('nor after a reload', async () => {
  const tab = openTab();
  network = 'loses answers';
  await tab.save('one');
  tab.document.updateTool({ description: 'two' });
  network = 'up';
  expect(await tab.reload().save()).toBe('saved');
  expect(stored.description).toBe('two');
  expect(Object.keys(shared)).toEqual([]);
});

test('a reload that finds its last write stored writes nothing more', async () => {
  const tab = openTab();
  network = 'loses answers';
  await tab.save('one');
  network = 'up';
  expect(await tab.reload().save()).toBe('saved');
  expect(stored.revision).toBe(2);
});

test('undoing a write whose answer was lost undoes it on the server', async () => {
  const tab = openTab();
  network = 'loses answers';
  await tab.save('one');
  network = 'up';
  tab.document.undo();
  expect(await tab.save()).toBe('saved');
  expect(stored.description).toBe('A sample.');
});

test('two tabs that cannot save each keep their own work, and the second to save is asked', async () => {
  const [first, second] = [openTab(), openTab()];
  network = 'down';
  await first.save('first');
  await second.save('second');
  network = 'up';
  expect(await first.reload().save()).toBe('saved');
  const reloaded = second.reload();
  expect(await reloaded.save()).toBe('conflict');
  expect([stored.description, reloaded.description()]).toEqual(['first', 'second']);
  expect(await reloaded.reload().save()).toBe('conflict');
});

test('a change made elsewhere replaces a clean document, and never an edited one', async () => {
  const [clean, edited, other] = [openTab(), openTab(), openTab()];
  edited.document.updateTool({ description: 'mine' });
  await other.save('theirs');
  expect([await clean.autosave.refresh(), await edited.autosave.refresh()]).toEqual([true, false]);
  expect([clean.description(), edited.description()]).toEqual(['theirs', 'mine']);
  await expect(edited.autosave.flush()).rejects.toThrow('The draft is not saved. The draft was changed elsewhere.');
});

test('keeping mine also takes back fields that only the other side changed', async () => {
  const [mine, other] = [openTab(), openTab()];
  other.document.updateTool({ silent: true });
  await other.save();
  expect(await mine.save('mine')).toBe('conflict');
  mine.autosave.resolve('mine');
  expect(await mine.save()).toBe('saved');
  expect(stored).toMatchObject({ description: 'mine', silent: null });
  mine.document.undo();
  expect(mine.document.getState().tool).toMatchObject({ description: 'A sample.', silent: true });
});

test('says so when the browser has no room for unsaved work', async () => {
  shared.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  const tab = openTab();
  network = 'down';
  await tab.save('one');
  expect(tab.autosave.state.getState().isKept).toBe(false);
});

test('unfinished text is not saved, says so, and comes back after a reload, while the rest is saved', async () => {
  const tab = openTab();
  tab.type('1m');
  expect(await tab.save('new')).toBe('refused');
  expect(stored.description).toBe('new');
  await expect(tab.autosave.flush()).rejects.toThrow('Timeout is unfinished');
  const reloaded = tab.reload().reload();
  expect(reloaded.document.content().unfinished).toMatchObject([{ owner: '0', typed: { text: '1m' } }]);
  expect(await reloaded.save()).toBe('refused');
  reloaded.autosave.accept(stored);
  expect([reloaded.status(), Object.keys(shared)]).toEqual(['saved', []]);
});

test('after using theirs, undo brings mine back however often they edit again', async () => {
  const [mine, other] = [openTab(), openTab()];
  await other.save('theirs');
  await mine.save('mine');
  mine.autosave.resolve('theirs');
  await other.save('theirs again');
  await mine.autosave.refresh();
  mine.document.undo();
  mine.document.undo();
  expect(await mine.save()).toBe('saved');
  expect(stored.description).toBe('mine');
});

test('a second tab that only looks at unfinished work leaves no copy of it behind', async () => {
  const first = openTab();
  first.document.updateTool({ operations: [say('')] });
  expect(await first.save()).toBe('refused');
  const [second, third] = [openTab(), openTab()];
  await second.save();
  first.document.updateTool({ operations: [say('finished')] });
  await first.save();
  await third.autosave.refresh();
  for (const tab of [second.reload(), first.reload(), third]) {
    expect([await tab.save(), tab.document.getState().tool.operations]).toEqual(['saved', [say('finished')]]);
  }
});

test('the work of two tabs that were closed offline comes back, one after the other', async () => {
  const tabs = [openTab(), openTab()];
  network = 'down';
  for (const [index, tab] of tabs.entries()) {
    await tab.save(`tab ${index}`);
    tab.close();
  }
  network = 'up';
  const tab = openTab();
  await tab.save();
  expect(tab.autosave.state.getState()).toMatchObject({ status: 'saved', waiting: 1 });
  tab.autosave.recover();
  expect(await tab.save()).toBe('conflict');
  expect([stored.description, tab.description()].sort()).toEqual(['tab 0', 'tab 1']);
});

test('a save that hangs is given up, and what is typed meanwhile is kept', async () => {
  const deadline = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(deadline.signal);
  const tab = openTab();
  network = 'hangs';
  const saving = tab.save('one');
  await vi.advanceTimersByTimeAsync(0);
  tab.document.updateTool({ description: 'two' });
  await vi.advanceTimersByTimeAsync(500);
  expect(Object.values(shared).map((text) => JSON.parse(text).draft.description)).toEqual(['two']);
  network = 'down';
  deadline.abort();
  expect(await saving).toBe('offline');
  network = 'up';
  await vi.advanceTimersByTimeAsync(2000);
  expect([tab.status(), stored.description]).toEqual(['saved', 'two']);
});

test('work on a tool that was deleted elsewhere is kept, and says so', async () => {
  network = 'deleted';
  expect(await openTab().save('mine')).toBe('deleted');
  expect(Object.keys(shared)).toHaveLength(1);
});

test.each([
  [1, 'saved', 'kept'],
  [0, 'conflict', 'A sample.'],
])('work that version 0.1.0 kept on revision %i comes back', async (revision, status, description) => {
  const tool = { ...draftOf(stored), description: 'kept' };
  shared.setItem('optree.unsaved.t.1798880000000.0.5', JSON.stringify({ tool, revision, unconfirmed: [] }));
  const tab = openTab();
  expect([await tab.save(), tab.description(), stored.description]).toEqual([status, 'kept', description]);
});

test('whatever two tabs do, no work is lost and none is invented', async () => {
  const byUser = ['edit', 'edit', 'break', 'type', 'undo', 'redo', 'mine', 'theirs'] as const;
  const action = fc.constantFrom(...byUser, 'save', 'save', 'refresh', 'reload', 'up', 'down', 'loses answers');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(1), action), { maxLength: 40, size: 'max' }), async (steps) => {
      start();
      const tabs = [openTab(), openTab()];
      type Tab = (typeof tabs)[number];
      const textOf = ({ description, operations }: Tool) => JSON.stringify([description, operations]);
      const typedIn = ({ unfinished }: Content<Tool>) => JSON.stringify(unfinished.map(({ typed }) => typed));
      const workOf = (content: Content<Tool>) => textOf(content.draft) + typedIn(content);
      const screenOf = (tab: Tab) => workOf(tab.document.getState());
      const seen = tabs.map(() => new Set([textOf(stored)]));
      const written = new Set([textOf(stored)]);
      /** What each tab's user has made, and has neither saved nor given up. */
      const owed: (string | undefined)[] = [];

      for (const [count, [index, what]] of steps.entries()) {
        let tab = tabs[index] as Tab;
        const [screen, held] = [screenOf(tab), textOf(stored)];
        if (what === 'edit') tab.document.updateTool({ description: `${count}`, operations: [say(`${count}`)] });
        else if (what === 'break') tab.document.updateTool({ description: `${count}`, operations: [say('')] });
        else if (what === 'type') tab.type(`${count}m`);
        else if (what === 'undo' || what === 'redo') tab.document[what]();
        else if (what === 'mine' || what === 'theirs') tab.autosave.resolve(what);
        else if (what === 'save') await tab.save();
        else if (what === 'refresh') await tab.autosave.refresh();
        else if (what === 'reload') tab = tabs[index] = tab.reload();
        else network = what as typeof network;

        const now = tab.document.getState();
        if (what === 'edit' || what === 'break') written.add(textOf(now.tool));
        expect(written).toContain(textOf(now.tool));
        expect(written).toContain(textOf(stored));
        // A tab writes only over a draft that it has shown, or that its undo can bring.
        for (const { draft } of [...now.past, now]) seen[index]?.add(textOf(draft));
        if (textOf(stored) !== held) expect(seen[index]).toContain(held);
        if (what !== 'reload') expect([...now.past, now, ...now.future].map(workOf)).toContain(screen);
        if (byUser.includes(what as 'edit')) {
          if (screenOf(tab) !== screen)
            owed[index] = ['edit', 'break', 'type'].includes(what) ? screenOf(tab) : undefined;
        } else if (owed[index]) {
          const everywhere = [...tabs.flatMap(({ document }) => [document.getState(), ...document.getState().past])];
          if (what === 'reload') expect(screenOf(tab)).toBe(owed[index]);
          else expect(everywhere.map(workOf)).toContain(owed[index]);
          if (what === 'reload' || screenOf(tab) !== screen) owed[index] = undefined;
        }
        if (owed[index] && textOf(stored) === textOf(now.tool) && now.unfinished.length === 0) owed[index] = undefined;
        if (what === 'save' && tab.status() === 'saved') {
          expect(now.unfinished).toEqual([]);
          if (tab.autosave.state.getState().stored.revision === stored.revision)
            expect(textOf(now.tool)).toBe(textOf(stored));
        }
      }
    }),
    { numRuns: 300 },
  );
});
