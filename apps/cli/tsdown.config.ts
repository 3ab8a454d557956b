import { writeFile } from 'node:fs/promises';
import { defineConfig, type UserConfig } from 'tsdown';
import root from '../../package.json' with { type: 'json' };

/** What runs in a process or thread of its own, by the `imports` name that starts it. */
const WORKERS = {
  'sandbox-child': '../../packages/sandbox/src/child/main.ts',
  'sandbox-compiler': '../../packages/sandbox/src/compile/main.ts',
  'sqlite-worker': '../server/src/store/sqlite/worker.ts',
};

/** Native, or loaded by `require` at run time. These are the package's dependencies, and the rest is bundled. */
const INSTALLED = ['better-sqlite3', 'isolated-vm', 'oxc-parser', 'oxc-transform', 'eslint-scope'];

const node: UserConfig = {
  platform: 'node',
  target: 'node24',
  fixedExtension: false,
  dts: false,
  deps: { neverBundle: [...INSTALLED, 'pg-native'], alwaysBundle: /./, onlyBundle: false },
  // The `main` of jsonc-parser hides its imports from a bundler.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};

function nameWorkers(): Promise<void> {
  const imports = Object.fromEntries(Object.keys(WORKERS).map((name) => [`#${name}`, `./${name}.js`]));
  return writeFile('dist/package.json', JSON.stringify({ type: 'module', imports }));
}

export default defineConfig([
  {
    ...node,
    entry: { optree: 'src/bin.ts' },
    // V8 keeps a module's source for as long as it runs, so less text is less memory.
    minify: true,
    hooks: { 'build:done': nameWorkers },
  },
  // Not minified: the sandbox sends some of its functions into each isolate as source text.
  { ...node, entry: WORKERS },
  // What users import, in a browser too.
  {
    entry: { client: '../../packages/client/src/index.ts', livekit: '../../packages/client/src/livekit/index.ts' },
    outDir: 'dist/lib',
    platform: 'browser',
    tsconfig: '../../tsconfig.package.json',
    dts: true,
    // The client's types are inferred from Zod's, which cannot be bundled.
    deps: {
      neverBundle: ['zod', ...Object.keys(root.peerDependencies)],
      alwaysBundle: /^@optree\//,
      onlyBundle: false,
    },
  },
]);
