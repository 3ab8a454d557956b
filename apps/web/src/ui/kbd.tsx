import type { ReactNode } from 'react';

const SIGNS: Record<string, string> = {
  ...(/Mac|iP/.test(navigator.platform) ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
  Enter: '↵',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** A shortcut such as `Mod+Shift+Z`, as this keyboard labels it. */
export function Kbd({ shortcut }: { shortcut: string }): ReactNode {
  return (
    <span aria-hidden className="inline-flex shrink-0 gap-0.5">
      {shortcut.split('+').map((key) => (
        <kbd key={key} className="min-w-4.5 rounded border bg-subtle px-1 text-center font-sans text-2xs text-muted">
          {SIGNS[key] ?? key}
        </kbd>
      ))}
    </span>
  );
}
