export { type CompiledScript, compileScript } from './compile/compile-script.ts';
export { secretsNamedBy } from './compiled-js.ts';
export { type PoolOptions, type PoolStats, SandboxPool } from './pool/sandbox-pool.ts';
