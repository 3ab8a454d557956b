import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';

// The Host header is passed on as it is, so that the server sees a write as coming from its own origin.
const server = { target: `http://127.0.0.1:${process.env.OPTREE_PORT ?? 4646}`, changeOrigin: false };

/** Monaco's TypeScript support would bring along every editor feature, and a second 7 MB copy of the worker. */
const leanMonaco: Plugin = {
  name: 'lean-monaco',
  enforce: 'pre',
  transform: {
    filter: { id: /monaco-editor\/.*\/(?:internal\/common\/workers|typescript\/workerManager)\.js$/ },
    handler: (code) => code.replaceAll(/^import '.*';$|^ *createWorker: \(\) => new Worker\(.*$/gm, ''),
  },
};

/** Every Zod schema carries a JSON Schema writer, which the editor never calls and would wait for on a cold load. */
const leanZod: Plugin = {
  name: 'lean-zod',
  transform: {
    filter: { id: /zod\/v4\/classic\/schemas\.js$/ },
    handler: (code) =>
      code
        .replaceAll(/^ *inst\._zod\.processJSONSchema = .*;$/gm, '')
        .replaceAll(/create\w+JSONSchemaMethod\(this, [^)]*\)/g, 'undefined'),
  },
};

export default defineConfig({
  plugins: [
    leanMonaco,
    leanZod,
    react(),
    tailwind(),
    compression({ algorithms: [defineAlgorithm('gzip', { level: 9 })] }),
  ],
  server: { proxy: { '/v1': server, '/mcp': server } },
  worker: { format: 'es' },
  build: {
    target: 'esnext',
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    // Libraries carry directives for React's server components and compiler, which mean nothing here.
    rolldownOptions: { onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log) },
  },
});
