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
