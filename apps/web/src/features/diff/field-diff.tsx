import { plural } from '@optree/tree';
import clsx from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { fieldWords } from '../../document/problem-text.ts';
import { type DiffLine, diffLines } from './diff-lines.ts';
import type { FieldChange } from './fields.ts';

const LINES_AT_ONCE = 200;
const LOOKS = {
  added: { Tag: 'ins', sign: '+', row: 'bg-success-soft', color: 'text-success', edit: 'bg-success/20' },
  removed: { Tag: 'del', sign: '−', row: 'bg-danger-soft', color: 'text-danger', edit: 'bg-danger/20' },
  same: { Tag: 'span', sign: '', row: 'text-muted', color: 'text-faint', edit: '' },
} as const;

function Line({ line, isNumbered }: { line: DiffLine; isNumbered: boolean }): ReactNode {
  if (line.type === 'skipped') {
    return (
      <div className="bg-subtle/70 px-2 font-sans text-2xs leading-4.5 text-faint">
        {plural(line.count, 'unchanged line')}
      </div>
    );
  }
  const { Tag, sign, row, color, edit } = LOOKS[line.type];
  const { text, edit: [from, to] = [0, 0] } = line;
  return (
    <div className={clsx('flex pr-2', row)}>
      <span aria-hidden className={clsx('flex shrink-0 select-none', color)}>
        {isNumbered && <span className="w-7 text-right text-2xs leading-4.5">{line.number}</span>}
        <span className="w-5 text-center">{sign}</span>
      </span>
      <Tag className="min-h-4.5 min-w-0 wrap-anywhere whitespace-pre-wrap no-underline">
        {text.slice(0, from)}
        <span className={clsx('rounded-xs', edit)}>{text.slice(from, to)}</span>
        {text.slice(to)}
      </Tag>
    </div>
  );
}

export function FieldDiff({ change }: { change: FieldChange }): ReactNode {
  const lines = useMemo(() => diffLines(change), [change]);
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const isNumbered = change.field === 'source_ts';
  return (
    <div className="border-t font-mono text-xs">
      <div className="px-2 py-0.5 font-sans text-2xs text-muted">{fieldWords(change.field)}</div>
      {lines.slice(0, shown).map((line, index) => (
        <Line key={index} line={line} isNumbered={isNumbered} />
      ))}
      {lines.length > shown && (
        <button type="button" className="link px-2 py-1 font-sans" onClick={() => setShown(shown * 4)}>
          Show more of the remaining {plural(lines.length - shown, 'line')}
        </button>
      )}
    </div>
  );
}
