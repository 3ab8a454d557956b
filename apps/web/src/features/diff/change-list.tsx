import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { Wrench } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { KIND_VIEWS, summaryOf } from '../../kinds/kinds.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import type { Change, ChangeType } from './diff-tools.ts';
import { FieldDiff } from './field-diff.tsx';

export const CHANGE_TONES: Record<ChangeType, Tone> = {
  added: 'success',
  removed: 'danger',
  changed: 'warning',
  moved: 'accent',
};

function ChangeCard({
  change,
  isSelected,
  onSelect,
}: {
  change: Change;
  isSelected: boolean;
  onSelect(): void;
}): ReactNode {
  const { type, isMoved, operation, beforePath, afterPath, fields } = change;
  return (
    <div className={clsx('overflow-hidden rounded-lg border bg-surface', isSelected && 'border-accent')}>
      <button
        type="button"
        className="flex h-8 w-full items-center gap-2 px-2 text-left text-xs -outline-offset-2 hover:bg-subtle"
        onClick={onSelect}
      >
        {operation ? <KindIcon kind={operation.kind} /> : <Wrench className="mx-0.75 text-faint" />}
        <span className="shrink-0 font-medium">{operation ? KIND_VIEWS[operation.kind].label : 'Tool'}</span>
        <span className="min-w-0 flex-1 truncate text-muted">
          {operation && type !== 'added' && type !== 'removed' && summaryOf(operation)}
        </span>
        <span className="max-w-2/5 truncate font-mono text-2xs text-faint">
          {isMoved ? `${beforePath} → ${afterPath}` : operation && `at ${afterPath ?? beforePath}`}
        </span>
        <Badge tone={CHANGE_TONES[type]} className="capitalize">
          {type}
        </Badge>
        {isMoved && type !== 'moved' && <Badge tone={CHANGE_TONES.moved}>Moved</Badge>}
      </button>
      {fields.map((field) => (
        <FieldDiff key={field.field} change={field} />
      ))}
    </div>
  );
}

interface ChangeListProps {
  changes: readonly Change[];
  /** An index, or -1. */
  selected: number;
  onSelect(change: Change): void;
}

export function ChangeList({ changes, selected, onSelect }: ChangeListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: changes.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 100,
    overscan: 6,
    gap: 8,
    paddingStart: 12,
    paddingEnd: 12,
  });
  useEffect(() => {
    if (selected >= 0) rows.scrollToIndex(selected);
  }, [rows, selected]);
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-auto">
      <ul aria-label="Changes" className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ key, index, start }) => {
          const change = changes[index] as Change;
          return (
            <li
              key={key}
              ref={rows.measureElement}
              data-index={index}
              className="absolute inset-x-3"
              style={{ top: start }}
            >
              <ChangeCard change={change} isSelected={index === selected} onSelect={() => onSelect(change)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
