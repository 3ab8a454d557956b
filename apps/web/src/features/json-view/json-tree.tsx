import { type Json, type JsonPath, textForm } from '@optree/tree';
import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import { copyText } from '../../ui/copy-button.tsx';
import { idOf, listRows, openAtFirst, pathOf, type Row, sizeOf } from './rows.ts';
import { useRowList } from './use-row-list.ts';
import { ValueText } from './value-text.tsx';

interface JsonTreeProps {
  /** The accessible name. */
  label: string;
  value: Json;
  /** Called by a click on a row, or Enter. */
  onPick?(path: JsonPath, value: Json): void;
  /** What picking does, shown on the row under the pointer. */
  pickLabel?: string;
  /** A second way to pick some rows, by a click on its label or Shift+Enter. */
  otherPick?(path: JsonPath): { label: string; pick(): void } | undefined;
  /** The tree scrolls by itself, so this must bound its height. */
  className?: string;
}

function RowText({ row: { key, value, isOpen } }: { row: Row }): ReactNode {
  const isBranch = sizeOf(value) > 0;
  return (
    <span className={clsx('min-w-0 flex-1', isOpen && !isBranch ? 'whitespace-pre-wrap wrap-anywhere' : 'truncate')}>
      {key !== null && <span className={typeof key === 'number' ? 'text-faint' : 'text-fg'}>{key}: </span>}
      {isBranch && Array.isArray(value) && <span className="text-faint">({value.length.toLocaleString('en')}) </span>}
      {!(isBranch && isOpen) && <ValueText value={value} whole={isOpen} />}
    </span>
  );
}

/** Any JSON value, of any size. */
export function JsonTree({
  label,
  value,
  onPick,
  pickLabel,
  otherPick,
  className = 'max-h-64',
}: JsonTreeProps): ReactNode {
  const id = useId();
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => listRows(value, openAtFirst(value).symmetricDifference(toggled)), [value, toggled]);
  const [cursor, setCursor] = useState(0);
  const active = Math.min(cursor, rows.length - 1);
  const { scroller, virtual, rowAfter } = useRowList(rows.length, 20);
  const items = virtual.getVirtualItems();

  function toggle(row: Row): void {
    if (row.isOpen !== undefined) setToggled(toggled.symmetricDifference(new Set([idOf(row)])));
  }

  const otherOf = (row: Row): ReturnType<NonNullable<typeof otherPick>> => onPick && otherPick?.(pathOf(row));

  function activate(row: Row, wantsOther: boolean): void {
    const other = wantsOther && otherOf(row);
    if (other) other.pick();
    else if (onPick && row.key !== null) onPick(pathOf(row), row.value);
    else toggle(row);
  }

  function moveTo(index: number): void {
    setCursor(index);
    virtual.scrollToIndex(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const row = rows[active] as Row;
    const next = rowAfter(event, active);
    const isCommand = event.ctrlKey || event.metaKey;
    if (next !== undefined) moveTo(next);
    else if (isCommand && event.key === 'c' && getSelection()?.isCollapsed) copyText(textForm(row.value));
    else if (isCommand) return;
    else if (event.key === 'Enter') activate(row, event.shiftKey);
    else if (event.key === ' ' || event.key === (row.isOpen ? 'ArrowLeft' : 'ArrowRight')) toggle(row);
    else if (event.key === 'ArrowLeft' && row.parent) moveTo(rows.indexOf(row.parent));
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={scroller}
      role="tree"
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === active) ? `${id}-${active}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className={clsx('nokey group/tree overflow-auto font-mono text-xs leading-5 outline-none', className)}
    >
      <div className="relative" style={{ height: virtual.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index] as Row;
          const other = otherOf(row);
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree has the focus and the keys
            <div
              key={index}
              id={`${id}-${index}`}
              ref={virtual.measureElement}
              data-index={index}
              role="treeitem"
              aria-level={row.depth + 1}
              aria-expanded={row.isOpen}
              aria-selected={index === active}
              onClick={({ target }) => {
                setCursor(index);
                if ((target as Element).closest('[data-twisty]')) toggle(row);
                else if (getSelection()?.type !== 'Range') activate(row, (target as Element).matches('[data-other]'));
              }}
              className={clsx(
                'group/row absolute inset-x-0 flex rounded pr-1 -outline-offset-1 outline-accent hover:bg-subtle group-focus-visible/tree:aria-selected:outline',
                onPick && 'cursor-pointer',
              )}
              style={{ top: start, paddingLeft: Math.min(row.depth, 16) * 14 }}
            >
              <span data-twisty className="grid h-5 w-4 shrink-0 place-items-center text-faint">
                {row.isOpen !== undefined && <ChevronRight className={clsx('size-3', row.isOpen && 'rotate-90')} />}
              </span>
              <RowText row={row} />
              {other && (
                <span
                  aria-hidden
                  data-other
                  title="Shift+Enter"
                  className="ml-2 hidden rounded px-1 font-sans text-2xs leading-5 whitespace-nowrap text-accent group-hover/row:block hover:bg-accent-soft group-focus-visible/tree:group-aria-selected/row:block"
                >
                  {other.label}
                </span>
              )}
              {pickLabel && row.key !== null && (
                <span
                  aria-hidden
                  className="hidden pl-2 font-sans text-2xs leading-5 text-accent group-hover/row:block"
                >
                  {pickLabel}
                </span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
