// oxc recurses on the native stack, and an overflow there ends the whole process. How deep it will go cannot be
// known without parsing, so a script that is long enough to go too deep is first compiled in a process of its own.
import { spawnSync } from 'node:child_process';
import { libraryPaths } from './libraries.ts';

/** Half of a main thread's stack. */
const STACK_KB = 4096;
const TRIAL_TIMEOUT_MS = 5000;

/** The most stack that a token can take, in KB. Tokens in strings and comments count too, which errs on the safe side. */
const TOKEN_COSTS: [tokens: RegExp, kb: number][] = [
  [/[([{<]/g, 2],
  [/[=?:]/g, 1.25],
  [/\w+|[-+*/%&|^!~.>@`]/g, 0.5],
];
/** `namespace a.b.c` becomes a function in a function for each name. */
const NAMESPACE_COST: [RegExp, number] = [/[.{]/g, 8];

/** What may be a type argument is parsed twice, so each of these inside another doubles the time. */
const AMBIGUOUS = /<[^<>;)([]*[([]/g;
const MAX_AMBIGUOUS = 14;

const TRIAL = `
  const { parseSync } = require(process.argv[2]);
  const { transformSync } = require(process.argv[3]);
  const source = require('node:fs').readFileSync(0, 'utf8');
  if (parseSync('script.ts', source, { sourceType: 'module', showSemanticErrors: true }).errors.length === 0) {
    const { code } = transformSync('script.ts', source, { sourceType: 'module', sourcemap: true });
    parseSync('script.js', code, { sourceType: 'module' });
  }`;
/** Only a worker's stack can be given a size. */
const TRIAL_IN_WORKER = `
  const options = { eval: true, argv: process.argv.slice(1), resourceLimits: { stackSizeMb: ${STACK_KB / 1024} } };
  new (require('node:worker_threads').Worker)(${JSON.stringify(TRIAL)}, options);`;

export function isSafeToParse(source: string): boolean {
  const isHarmless = worstCaseKb(source) <= STACK_KB && (source.match(AMBIGUOUS)?.length ?? 0) <= MAX_AMBIGUOUS;
  return isHarmless || survivesTrial(source);
}

function worstCaseKb(source: string): number {
  const costs = /\b(namespace|module)\b/.test(source) ? [...TOKEN_COSTS, NAMESPACE_COST] : TOKEN_COSTS;
  return costs.reduce((sum, [tokens, kb]) => sum + (source.match(tokens)?.length ?? 0) * kb, 0);
}

function survivesTrial(source: string): boolean {
  const { status, signal, error, stderr } = spawnSync(process.execPath, ['-e', TRIAL_IN_WORKER, ...libraryPaths()], {
    input: source,
    env: {},
    timeout: TRIAL_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  if (signal === null && status !== 0) throw error ?? new Error(`the compiler could not be started: ${stderr}`);
  return status === 0;
}
