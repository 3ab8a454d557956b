// Serves the API from source, restarting on a change, behind Vite's dev server with hot reload.
import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const EDITOR_PORT: string = process.env.OPTREE_EDITOR_PORT || '5173';
const root: string = join(import.meta.dirname, '..');
const web: string = join(root, 'apps/web');

const server = spawn(process.execPath, ['--watch', '--watch-preserve-output', 'apps/cli/src/main.ts', 'serve'], {
  cwd: root,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const editor = spawn(
  join(web, 'node_modules/.bin/vite'),
  ['--host', '127.0.0.1', '--port', EDITOR_PORT, '--strictPort'],
  {
    cwd: web,
    stdio: ['ignore', 'inherit', 'inherit'],
  },
);
const children: ChildProcess[] = [server, editor];

// The sign-in link should open the editor that reloads, not the built one.
createInterface(server.stdout).on('line', (line) => {
  console.log(line.replace(/http:\/\/[^/]+\/#key=/, `http://127.0.0.1:${EDITOR_PORT}/#key=`));
});

function stop(): void {
  for (const child of children) child.kill();
}
for (const child of children) child.on('exit', stop);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
