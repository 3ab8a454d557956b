// React's own `lazy` keeps a fallback on screen for 300 ms, however soon the script arrives.
import { type ComponentType, createContext, type ReactNode, use, useEffect } from 'react';
import { create } from 'zustand';

const RETRY_MS = 1000;

/** What stands in for a part while its script loads, and while the server that has the script is out of reach. */
export const FallbackContext = createContext<{ loading: ReactNode; offline: ReactNode }>({
  loading: null,
  offline: null,
});

export const OFFLINE = 'The server cannot be reached.';

function isServerUp(): Promise<boolean> {
  return fetch('/healthz', { signal: AbortSignal.timeout(5000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

const missedStylesheets = new WeakSet<EventTarget>();
globalThis.document?.addEventListener('error', ({ target }) => target && missedStylesheets.add(target), true);

/** Vite asks for each stylesheet only once, so one that did not arrive is asked for again here. */
function reloadStylesheets(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')) {
    if (missedStylesheets.has(link)) link.replaceWith(link.cloneNode());
  }
}

class OfflineError extends Error {}

/** Imports a chunk. If that fails, the error says why in the user's terms, and a later call tries again. */
export async function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  reloadStylesheets();
  try {
    return await load();
  } catch (cause) {
    if (!(await isServerUp())) throw new OfflineError(`${OFFLINE} Try again once it is back.`, { cause });
    reloadStylesheets();
    // The server may have just come back, so this tries again. A second failure means an upgrade, or a cached error.
    return load().catch(() => {
      throw new Error('This page is out of date. Reload it: your work is kept.', { cause });
    });
  }
}

interface LazyModule<Module> {
  /** One of its components, which loads it when first drawn. */
  part<Name extends keyof Module>(name: Name): Module[Name];
  /** If it fails, a part that is drawn tries again and says so. */
  preload(): void;
  useIsLoaded(): boolean;
}

export function lazyModule<Module>(load: () => Promise<Module>): LazyModule<Module> {
  const useOutcome = create<{ module?: Module; error?: unknown }>(() => ({}));

  async function fetchOnce(): Promise<void> {
    if (!useOutcome.getState().module) useOutcome.setState({ module: await loadChunk(load) }, true);
  }

  function part<Name extends keyof Module>(name: Name): Module[Name] {
    function Part(props: object): ReactNode {
      const { module, error } = useOutcome();
      useEffect(() => {
        const attempt = (): unknown => fetchOnce().catch((error) => useOutcome.setState({ error }));
        if (!error) return void attempt();
        const timer = setTimeout(attempt, RETRY_MS);
        return () => clearTimeout(timer);
      }, [error]);
      if (error && !(error instanceof OfflineError)) throw error;
      const Loaded = module?.[name] as ComponentType | undefined;
      return Loaded ? <Loaded {...props} /> : use(FallbackContext)[error ? 'offline' : 'loading'];
    }
    return Part as Module[Name];
  }

  return {
    part,
    preload: () => void fetchOnce().catch(() => undefined),
    useIsLoaded: () => useOutcome(({ module }) => module !== undefined),
  };
}

export function lazyNamed<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  return lazyModule(load).part(name);
}
