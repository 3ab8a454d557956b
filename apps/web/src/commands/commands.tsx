import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { Boundary } from '../ui/boundary.tsx';
import { commandLists } from './load-lists.ts';
import { availableCommands, useCommands } from './registry.ts';
import { isInScope, matchesShortcut } from './shortcuts.ts';

const CommandPalette = commandLists.part('CommandPalette');
const usePaletteOpen = create(() => false);

export function openCommandPalette(): void {
  usePaletteOpen.setState(true);
}

function runShortcut(event: KeyboardEvent): void {
  if (event.isComposing || !event.key || !isInScope(event.target, 'anywhere')) return;
  const command = availableCommands().find(
    ({ shortcuts, scope }) => shortcuts?.some((keys) => matchesShortcut(event, keys)) && isInScope(event.target, scope),
  );
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command.run();
}

/** Runs shortcuts and holds the command palette. */
export function Commands(): ReactNode {
  useCommands(() => [
    {
      group: 'Help',
      label: 'Commands',
      shortcuts: ['Mod+K'],
      scope: 'anywhere',
      unlisted: true,
      run: openCommandPalette,
    },
  ]);
  // This listens in the capture phase, since the code editors stop the keys that they handle.
  useEffect(() => {
    addEventListener('keydown', runShortcut, true);
    return () => removeEventListener('keydown', runShortcut, true);
  }, []);
  return (
    usePaletteOpen() && (
      <Boundary fallback={null}>
        <CommandPalette onClose={() => usePaletteOpen.setState(false)} />
      </Boundary>
    )
  );
}
