import { type LogLevel, type LogLine, plural } from '@optree/tree';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { LongText } from '../../ui/long-text.tsx';

const LEVELS: Record<LogLevel, string> = {
  log: '',
  info: '',
  warn: 'bg-warning-soft text-warning',
  error: 'bg-danger-soft text-danger',
};

export function ConsoleLines({ lines, dropped = 0 }: { lines: readonly LogLine[]; dropped?: number }): ReactNode {
  return (
    <div role="log" aria-label="Console" className="font-mono text-xs">
      {lines.map(({ level, text }, index) => (
        <div key={index} className={clsx('border-b px-3 py-0.5 whitespace-pre-wrap wrap-anywhere', LEVELS[level])}>
          {LEVELS[level] && <span className="sr-only">{level}: </span>}
          <LongText text={text} />
        </div>
      ))}
      {dropped > 0 && <p className="px-3 py-1 font-sans text-faint">{plural(dropped, 'more line')} not kept.</p>}
    </div>
  );
}
