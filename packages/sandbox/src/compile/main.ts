// The compiler's process. It compiles on a second thread, so that this one can still notice that its parent is gone.
import { isMainThread, parentPort, Worker } from 'node:worker_threads';

if (isMainThread) {
  const worker = new Worker(import.meta.filename, { resourceLimits: { stackSizeMb: 8 } });
  worker.on('message', (compiled) => process.send?.(compiled));
  process.on('message', (source) => worker.postMessage(source));
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // A service manager signals every process of a server that is draining.
  process.on('SIGTERM', () => {});
} else {
  const { compileScript } = await import('./compile-script.ts');
  parentPort?.on('message', (source: string) => parentPort?.postMessage(compileScript(source)));
}
