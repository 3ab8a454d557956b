import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The Host header is passed on as it is, so that the server sees a write as coming from its own origin.
const server = { target: `http://127.0.0.1:${process.env.OPTREE_PORT ?? 4646}`, changeOrigin: false };

export default defineConfig({
  plugins: [react(), tailwind()],
  server: { proxy: { '/v1': server, '/mcp': server } },
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 8000 },
});
