import { compileScript } from '@optree/sandbox';
import type { ScriptFacts } from '@optree/tree';
import { LRUCache } from 'lru-cache';

type Compiled = ScriptFacts & { compiledJs: string | null };

/** Every save, check and test run of a tool looks at its scripts again, and few of them have changed. */
const compiled = new LRUCache<string, Compiled>({
  maxSize: 4_000_000,
  sizeCalculation: (_, source) => source.length + 200,
  memoMethod: (source) => compileScript(source),
});

export function compile(source: string): Compiled {
  return compiled.memo(source);
}

/** What publish's compiler finds in a script. */
export function scriptFacts(source: string): ScriptFacts {
  const { compiledJs: _output, ...facts } = compile(source);
  return facts;
}
