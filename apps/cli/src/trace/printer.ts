import type { RunEvent } from '@optree/runtime';
import { type Line, print } from '../io/terminal.ts';
import { logLines, resultLines, stepLines } from './lines.ts';
import { StatusLine } from './status-line.ts';

/** Prints each event of one run as it happens. */
export function tracePrinter(): (event: RunEvent) => void {
  const running = new Map<string, { kind: string; since: number }>();
  const status = new StatusLine();

  function describeRunning(): string {
    const now = performance.now();
    const steps = Array.from(
      running,
      ([path, { kind, since }]) => `${path} ${kind} ${((now - since) / 1000).toFixed(1)} s`,
    );
    return steps.join(', ');
  }

  function fold({ event, data }: RunEvent): Line[] {
    switch (event) {
      case 'run_started':
      case 'background_finished':
        return [];
      case 'step_started':
        running.set(data.path, { kind: data.kind, since: performance.now() });
        return [];
      case 'step_log':
        return logLines(data);
      case 'step_finished':
        running.delete(data.path);
        return stepLines(data);
      case 'run_finished':
        running.clear();
        return resultLines(data);
    }
  }

  return (event) => {
    status.clear();
    for (const line of fold(event)) print(...line);
    if (running.size > 0) status.show(describeRunning);
  };
}
