import { writeFile } from 'node:fs/promises';
import license from 'rollup-plugin-license';
import { defineConfig, type UserConfig } from 'tsdown';
import root from '../../package.json' with { type: 'json' };

/** What runs in a process or thread of its own, by the `imports` name that starts it. */
const WORKERS = {
  'check-worker': '../../packages/runtime/src/slow-checks/worker.ts',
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

/** Writes the licence of each package that a bundle holds. */
function notices(bundle: string): UserConfig['plugins'] {
  return license({ thirdParty: { multipleVersions: true, output: `dist/licenses/${bundle}.txt` } });
}

export default defineConfig([
  {
    ...node,
    entry: { optree: 'src/bin.ts' },
    // V8 keeps a module's source for as long as it runs, so less text is less memory. One character beyond Latin-1
    // would double a module's size.
    minify: true,
    outputOptions: { charset: 'ascii' },
    plugins: notices('optree'),
    hooks: { 'build:done': nameWorkers },
  },
  // Not minified: the sandbox sends some of its functions into each isolate as source text.
  { ...node, entry: WORKERS, plugins: notices('workers') },
  // What users import, in a browser too.
  {
    entry: { client: '../../packages/client/src/index.ts', livekit: '../../packages/client/src/livekit/index.ts' },
    outDir: 'dist/lib',
    platform: 'browser',
    tsconfig: '../../tsconfig.package.json',
    dts: true,
    plugins: notices('lib'),
    // The client's types are inferred from Zod's, which cannot be bundled.
    deps: {
      neverBundle: ['zod', ...Object.keys(root.peerDependencies)],
      alwaysBundle: /^@optree\//,
      onlyBundle: false,
    },
  },
]);
