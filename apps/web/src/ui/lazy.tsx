// React's own `lazy` keeps a fallback on screen for 300 ms, however soon the script arrives.
import { type ComponentType, createContext, type ReactNode, use, useEffect } from 'react';
import { create } from 'zustand';

/** What stands in for a part while its script loads. */
export const FallbackContext = createContext<ReactNode>(null);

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
    if (!useOutcome.getState().module) useOutcome.setState({ module: await load() }, true);
  }

  function part<Name extends keyof Module>(name: Name): Module[Name] {
    function Part(props: object): ReactNode {
      const { module, error } = useOutcome();
      useEffect(() => void fetchOnce().catch((error) => useOutcome.setState({ error })), []);
      if (error) throw error;
      const Loaded = module?.[name] as ComponentType | undefined;
      return Loaded ? <Loaded {...props} /> : use(FallbackContext);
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
