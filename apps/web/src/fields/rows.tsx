import { Plus, X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '../ui/button.tsx';

const FIRST_SHOWN = 40;
export const TYPED_INTO = 'input:enabled, textarea:enabled, [role=textbox]';

interface RowsProps<Item> {
  items: readonly Item[];
  children(item: Item, index: number): ReactNode;
  addLabel: string;
  onAdd(): void;
  /** How many show until all are asked for. */
  firstShown?: number;
}

/** Adding a row moves the focus into it. Each row is one element, with a key. */
export function Rows<Item>({ items, children, addLabel, onAdd, firstShown = FIRST_SHOWN }: RowsProps<Item>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, firstShown);

  function add(): void {
    flushSync(() => {
      setShowsAll(true);
      onAdd();
    });
    const row = box.current?.lastElementChild?.previousElementSibling;
    const control = row?.querySelector<HTMLElement>(TYPED_INTO) ?? row?.querySelector('button');
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  return (
    <div ref={box} data-rows className="flex min-w-0 flex-col gap-1.5">
      {shown.map(children)}
      <div className="-ml-1.5 flex">
        <Button variant="ghost" size="sm" icon={Plus} className="px-1.5" onClick={add}>
          {addLabel}
        </Button>
        {shown.length < items.length && (
          <Button variant="ghost" size="sm" onClick={() => setShowsAll(true)}>
            Show all {items.length}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Hands the focus to the list's Add button, so that it is not lost with the row. */
export function RemoveRow({ label, onRemove }: { label: string; onRemove(): void }): ReactNode {
  function remove({ currentTarget }: MouseEvent): void {
    currentTarget.closest('[data-rows]')?.lastElementChild?.querySelector('button')?.focus();
    onRemove();
  }
  return <IconButton size="sm" icon={X} label={`Remove ${label}`} className="mt-0.5 text-faint" onClick={remove} />;
}
