import type { LogLine, ScriptOutcome, ScriptRequest } from '@optree/tree';
import { compileScript } from '../compile/compile-script.ts';
import type { SandboxPool } from '../pool/sandbox-pool.ts';

export type RunOptions = Partial<ScriptRequest> & { input?: object; signal?: AbortSignal };
export type Ran = ScriptOutcome & { logs: LogLine[]; value: unknown };

/** A script whose handler has `body` from its second line on. */
export function handlerOf(body: string): string {
  return `export default async function handler(input) {\n${body}\n}`;
}

export async function runSource(pool: SandboxPool, source: string, options: RunOptions = {}): Promise<Ran> {
  const { input = {}, signal = new AbortController().signal, ...overrides } = options;
  const { compiledJs, errors } = compileScript(source);
  if (compiledJs === null) throw new Error(JSON.stringify(errors));
  const logs: LogLine[] = [];
  const request: ScriptRequest = {
    owner: 'tool',
    compiledJs,
    inputJson: JSON.stringify(input),
    timeoutMs: 25_000,
    now: null,
    textLimit: 4000,
    onLog: (level, text) => logs.push({ level, text }),
    fetch: () => Promise.reject(new Error('fetch failed: no network')),
    ...overrides,
  };
  const outcome = await pool.run(request, signal);
  const failure = outcome.ok ? {} : { type: outcome.error.type, message: outcome.error.message };
  return { ...outcome, ...failure, logs, value: outcome.ok ? JSON.parse(outcome.json) : undefined };
}

export function runBody(pool: SandboxPool, body: string, options?: RunOptions): Promise<Ran> {
  return runSource(pool, handlerOf(body), options);
}
