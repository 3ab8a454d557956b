import { writeFile } from 'node:fs/promises';
import { defineConfig, type UserConfig } from 'tsdown';
import manifest from '../../package.json' with { type: 'json' };

/** What runs in a process or thread of its own, by the `imports` name that starts it. */
const WORKERS = {
  'sandbox-child': '../../packages/sandbox/src/child/main.ts',
  'sqlite-worker': '../server/src/store/sqlite/worker.ts',
};

const node: UserConfig = {
  platform: 'node',
  target: 'node24',
  fixedExtension: false,
  dts: false,
  // The package's own dependencies are installed beside it. Everything else is bundled.
  deps: { neverBundle: [...Object.keys(manifest.dependencies), 'pg-native'], alwaysBundle: /./, onlyBundle: false },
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
]);
