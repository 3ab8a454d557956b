import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';

// The Host header is passed on as it is, so that the server sees a write as coming from its own origin.
const server = { target: `http://127.0.0.1:${process.env.OPTREE_PORT ?? 4646}`, changeOrigin: false };

export default defineConfig({
  plugins: [react(), tailwind(), compression({ algorithms: [defineAlgorithm('gzip', { level: 6 })] })],
  server: { proxy: { '/v1': server, '/mcp': server } },
  worker: { format: 'es' },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    // Libraries carry directives for React's server components and compiler, which mean nothing here.
    rolldownOptions: { onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log) },
  },
});
