// A sandbox process. It imports as little as it can, since dozens of these processes may run at once.
import type { ChildLimits, ToChild } from '../protocol.ts';
import { Scheduler } from './scheduler.ts';

const limits: ChildLimits = JSON.parse(process.argv[2] ?? '');

/** `process.exit` would wait for a script that is still spinning. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

process
  .on('disconnect', die)
  .on('error', die)
  .on('uncaughtException', (error) => {
    console.error(error);
    die();
  });
// A service manager signals every process of a server that is draining. Its scripts must still finish.
process.on('SIGTERM', () => {}).on('SIGINT', () => {});

// ICU loads its data once for the whole process, which would otherwise cost the first script tens of milliseconds.
new Intl.DateTimeFormat('en-US', { timeZone: 'Europe/London', dateStyle: 'full', timeStyle: 'short' }).format(0);

const scheduler = new Scheduler(limits, (message) => process.send?.(message));
process.on('message', (message: ToChild) => scheduler.onMessage(message));
