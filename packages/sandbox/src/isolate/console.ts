import type { SendToHost } from './host.ts';
import type { TextOf } from './text-of.ts';

export interface ConsoleState {
  textLimit: number;
  dropped: number;
  /** The latest ten lines, oldest first. The array has no prototype for a script to tamper with. */
  lastLines: string[];
}

export function installConsole(send: SendToHost, textOf: TextOf, keptLines: number): ConsoleState {
  const state: ConsoleState = { textLimit: 0, dropped: 0, lastLines: Object.setPrototypeOf([], null) };
  let kept = 0;

  function write(level: string, values: unknown[]): void {
    let text = '';
    for (let i = 0; i < values.length && text.length < state.textLimit; i++) {
      if (i > 0) text += ' ';
      text += textOf(values[i], state.textLimit - text.length);
    }
    const { lastLines } = state;
    if (lastLines.length === 10) for (let i = 0; i < 9; i++) lastLines[i] = lastLines[i + 1] as string;
    lastLines[lastLines.length === 10 ? 9 : lastLines.length] = text;

    if (kept < keptLines) {
      kept++;
      send('log', level, text);
    } else if (++state.dropped <= 1000 || state.dropped % 1000 === 0) {
      // The count has to outlive a kill, but leaving the isolate for every line of a flood would slow the script.
      send('dropped', state.dropped);
    }
  }

  // V8's own console stays underneath, so that the likes of `console.time` do nothing instead of throwing.
  const levels = { log: 'log', debug: 'log', dir: 'log', table: 'log', info: 'info', warn: 'warn', error: 'error' };
  for (const [method, level] of Object.entries(levels)) {
    Reflect.set(console, method, (...values: unknown[]) => write(level, values));
  }
  return state;
}
