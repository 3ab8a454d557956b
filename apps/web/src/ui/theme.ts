import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type ThemeChoice = 'system' | 'light' | 'dark';

/** `public/early.js` reads the same entry before the first paint. */
export const useTheme = create(
  persist<{ choice: ThemeChoice }>(() => ({ choice: 'system' }), { name: 'optree.theme' }),
);

export function chooseTheme(choice: ThemeChoice): void {
  document.documentElement.dataset.theme = choice;
  useTheme.setState({ choice });
}

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function watchSystem(notify: () => void): () => void {
  systemDark.addEventListener('change', notify);
  return () => systemDark.removeEventListener('change', notify);
}

/** For components that CSS cannot colour, such as Monaco. */
export function useIsDark(): boolean {
  const { choice } = useTheme();
  const isSystemDark = useSyncExternalStore(watchSystem, () => systemDark.matches);
  return choice === 'system' ? isSystemDark : choice === 'dark';
}
