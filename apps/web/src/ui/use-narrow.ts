import { useSyncExternalStore } from 'react';

/** The same widths as Tailwind's `max-md` and `max-lg`. */
const QUERIES = { md: '(width < 48rem)', lg: '(width < 64rem)' };

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** For a layout that CSS alone cannot change, such as that of resizable panels. */
export function useNarrowerThan(size: keyof typeof QUERIES): boolean {
  return useSyncExternalStore(onResize, () => matchMedia(QUERIES[size]).matches);
}
