import { scriptSource } from '@optree/tree';
import { useEffect } from 'react';
import { useEditor } from '../../document/editor.ts';
import { lazyModule } from '../../ui/lazy.tsx';

/** Starting Monaco blocks the page for a moment, so it waits until the user has been idle for this long. */
const STILL_MS = 3000;
const ACTIVITY = ['keydown', 'pointermove', 'wheel'];

const monaco = lazyModule(() => import('./monaco/script-editor.tsx'));

export const ScriptEditor = monaco.part('ScriptEditor');

/** Loads Monaco while the page is idle, if the tool has a script. */
export function useIdlePreload(): void {
  const { document } = useEditor();
  useEffect(() => {
    const stopped = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const { records } = document.getState();
        if (!records.values().some(({ operation }) => scriptSource(operation))) return;
        stopped.abort();
        monaco.preload();
      }, STILL_MS);
    }
    wait();
    for (const type of ACTIVITY) addEventListener(type, wait, { signal: stopped.signal, capture: true, passive: true });
    return () => {
      clearTimeout(timer);
      stopped.abort();
    };
  }, [document]);
}
