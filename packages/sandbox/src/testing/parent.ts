// A program that runs the script it is given, prints its lines and its outcome, and never closes its pool.
import { SandboxPool } from '../pool/sandbox-pool.ts';
import { runBody } from './run-script.ts';

const signalled = new Promise((resolve) => process.on('SIGTERM', resolve));
const { ok } = await runBody(new SandboxPool(), process.argv[2] ?? '', {
  onLog: (_, text) => console.log(text),
  fetch: () => signalled.then(() => ({ status: 200, headers: {}, text: '' })),
});
console.log(`ok: ${ok}`);
