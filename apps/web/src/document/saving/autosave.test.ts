import { ApiError, type ToolDetail } from '@optree/client';
import type { Tool } from '@optree/tree';
import { say, toolOf } from '@optree/tree/testing';
import { beforeEach, expect, test } from 'vitest';
import { createDocumentStore } from '../document-store.ts';
import { Autosave } from './autosave.ts';
import { createBackup } from './backup.ts';
import { draftOf } from './draft-fields.ts';

// The orderings that a real network gives only by chance. e2e/autosave.spec.ts has the real server and browser.
let stored: ToolDetail;
let network: 'up' | 'down' | 'loses answers';
let shared: Storage;

function storage(): Storage {
  const entries = Object.create({
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(entries, { [key]: value }),
    removeItem: (key: string) => delete entries[key],
  });
  return entries;
}

const server = {
  read: async () => structuredClone(stored),
  async write(changes: Partial<Tool>, revision: number) {
    if (network === 'down') throw new TypeError('Failed to fetch');
    if (revision !== stored.revision) throw new ApiError(412, { message: 'stale', errors: [], issues: [] });
    stored = structuredClone({ ...stored, ...changes, revision: revision + 1 });
    if (network === 'loses answers') throw new TypeError('Failed to fetch');
    return structuredClone(stored);
  },
};

function openTab(session = storage()) {
  const document = createDocumentStore(draftOf(stored), false);
  const autosave = new Autosave(document, stored, server, createBackup('t', shared, session));
  autosave.recover();
  return {
    document,
    autosave,
    reload: () => openTab(session),
    description: () => document.getState().tool.description,
    async save(description?: string) {
      if (description) document.updateTool({ description });
      await autosave.flush().catch(() => {});
      return autosave.state.getState().status;
    },
  };
}

beforeEach(() => {
  stored = { ...toolOf([say('a')]), id: 't', revision: 1 } as ToolDetail;
  network = 'up';
  shared = storage();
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
  tab.autosave.keep();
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
  mine.autosave.overwrite(stored);
  expect(await mine.save()).toBe('saved');
  expect(stored).toMatchObject({ description: 'mine', silent: null });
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
