// A sandbox process. It runs one script at a time, and imports as little as it can: there may be dozens of it.
import type { ChildLimits, Ending, FromChild, RunMessage, ToChild } from '../protocol.ts';
import { createInstaller } from './installer.ts';
import { ScriptRun } from './script-run.ts';

const WATCH_INTERVAL_MS = 10;
/** Counted in ticks, not by the clock, so that a busy machine does not make every script look slow. */
const QUICK_TICKS = 5;
/** What V8 needs beside a heap that is at the limit. It is also the most that a process may keep after a script. */
const SLACK_BYTES = 32 * 2 ** 20;

const limits: ChildLimits = JSON.parse(process.argv[2] ?? '');
const install = createInstaller(limits);

function send(message: FromChild): void {
  process.send?.(message);
}

/** `process.exit` would wait for a script that is still spinning. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

function prepare(): ScriptRun {
  return new ScriptRun(limits, install, { send, end });
}

function isOverMemory(bytes: number): boolean {
  return bytes - restingBytes > limits.scriptMemoryBytes + SLACK_BYTES;
}

function start(message: RunMessage): void {
  let ticks = 0;
  let reported = -1;
  watch = setInterval(() => {
    // The isolate's own limit misses what lies outside its heap, and any one allocation while it is being filled.
    if (isOverMemory(process.memoryUsage.rss())) end({ type: 'out_of_memory' });
    else if (++ticks >= QUICK_TICKS && reported !== run.logsDropped) {
      reported = run.logsDropped;
      send({ type: 'still_running', logsDropped: reported });
    }
  }, WATCH_INTERVAL_MS);
  run.start(message);
}

function end(reported: Ending): void {
  if (!watch) return;
  clearInterval(watch);
  watch = null;
  const bytes = process.memoryUsage.rss();
  const ending: Ending = isOverMemory(bytes) ? { type: 'out_of_memory' } : reported;
  const spent = ending.type === 'out_of_memory' || bytes - freshBytes > SLACK_BYTES;
  send({ type: 'ended', ending, logsDropped: run.logsDropped, spent });
  if (spent) return;
  run.dispose();
  run = prepare();
  restingBytes = process.memoryUsage.rss();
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
process.on('message', (message: ToChild) => {
  if (message.type === 'run') start(message);
  else if (watch) run.answerFetch(message);
});

// ICU loads its data once for the whole process, which would otherwise cost the first script tens of milliseconds.
new Intl.DateTimeFormat('en-US', { timeZone: 'Europe/London', dateStyle: 'full', timeStyle: 'short' }).format(0);

let run = prepare();
/** Set while a script is running. */
let watch: NodeJS.Timeout | null = null;
const freshBytes = process.memoryUsage.rss();
let restingBytes = freshBytes;
send({ type: 'ready' });
