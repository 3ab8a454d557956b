// Work that the server does not have yet, kept in the browser. Each tab has an entry of its own, so that two tabs
// that cannot save never overwrite each other.
import type { Tool } from '@optree/tree';

export interface UnsavedWork {
  tool: Tool;
  /** The revision that it was based on. */
  revision: number;
  /** A state that was sent with no answer, so the server may hold it. */
  unconfirmed: Tool[];
}

export interface Backup {
  /** Takes over what this tab left before a reload, or else what another tab left. */
  recover(): UnsavedWork | null;
  /** Says whether the browser had room. */
  keep(work: UnsavedWork): boolean;
  clear(): void;
}

export function createBackup(toolId: string, shared: Storage, ofTab: Storage): Backup {
  const prefix = `optree.unsaved.${toolId}.`;
  // Never the key of an earlier page, since a duplicated tab starts with a copy of its original's session storage.
  const ownKey = `${prefix}${Date.now()}.${Math.random()}`;

  function keep(work: UnsavedWork): boolean {
    try {
      shared.setItem(ownKey, JSON.stringify(work));
      ofTab.setItem(prefix, ownKey);
      return true;
    } catch {
      return false;
    }
  }

  return {
    keep,
    clear: () => shared.removeItem(ownKey),
    recover() {
      const keys = Object.keys(shared).filter((key) => key.startsWith(prefix));
      const key = keys.find((candidate) => candidate === ofTab.getItem(prefix)) ?? keys.sort().at(-1);
      if (!key) return null;
      const work: UnsavedWork = JSON.parse(shared.getItem(key) as string);
      shared.removeItem(key);
      keep(work);
      return work;
    },
  };
}
