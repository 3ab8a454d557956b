import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useCommands } from '../commands/registry.ts';
import { IconButton } from '../ui/button.tsx';
import { REDO_KEYS, UNDO_KEYS } from './draft-scope.tsx';
import type { DraftStore } from './draft-store.ts';

/** The undo and redo buttons, which also register the two commands. */
export function UndoButtons<Draft>({ store }: { store: DraftStore<Draft> }): ReactNode {
  const canUndo = useStore(store, ({ past }) => past.length > 0);
  const canRedo = useStore(store, ({ future }) => future.length > 0);
  useCommands(() => [
    { group: 'Edit', label: 'Undo', icon: Undo2, shortcuts: UNDO_KEYS, run: store.undo },
    { group: 'Edit', label: 'Redo', icon: Redo2, shortcuts: REDO_KEYS, run: store.redo },
  ]);
  return (
    <div className="flex">
      <IconButton repeats icon={Undo2} label="Undo" shortcut={UNDO_KEYS[0]} disabled={!canUndo} onClick={store.undo} />
      <IconButton repeats icon={Redo2} label="Redo" shortcut={REDO_KEYS[0]} disabled={!canRedo} onClick={store.redo} />
    </div>
  );
}
