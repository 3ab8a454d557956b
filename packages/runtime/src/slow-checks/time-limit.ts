import { createContext, Script } from 'node:vm';

let timed: { script: Script; context: { task?: () => unknown } } | undefined;

/** Returns `undefined` for a task that runs out of time or stack. Only `node:vm` can interrupt a regular expression. */
export function withinTimeLimit<Result>(ms: number, task: () => Result): Result | undefined {
  timed ??= { script: new Script('task()'), context: createContext({}) };
  timed.context.task = task;
  try {
    return timed.script.runInContext(timed.context, { timeout: ms });
  } catch {
    return undefined;
  } finally {
    timed.context.task = undefined;
  }
}

/**
 * As `withinTimeLimit`, but a task that mostly waited for a core is tried again with twice the time. A busy machine
 * must not make sound arguments invalid.
 */
export function withinWorkLimit<Result>(ms: number, task: () => Result): Result | undefined {
  for (let allowedMs = ms; ; allowedMs *= 2) {
    const [started, before] = [performance.now(), process.threadCpuUsage()];
    const result = withinTimeLimit(allowedMs, task);
    const { user, system } = process.threadCpuUsage(before);
    const hasWaited = performance.now() - started > allowedMs / 2 && (user + system) / 1000 < ms / 2;
    if (result !== undefined || !hasWaited) return result;
  }
}
