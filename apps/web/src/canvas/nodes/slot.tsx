import clsx from 'clsx';
import { Ban, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Popover } from '../../ui/popover.tsx';
import { useBoard, useItem, useView } from '../board.tsx';
import { KindPicker } from '../editing/kind-picker.tsx';
import { type Landing, landingOf } from '../editing/landing.ts';
import type { SlotItem } from '../layout/items.ts';
import { useStop } from './use-stop.ts';

type SlotProps = Pick<SlotItem, 'id' | 'slot' | 'shape'>;

function nameOf({ slot, shape }: SlotProps): string {
  if (shape === 'between') return `Add an operation before ${slot}`;
  const lane = slot.slice(0, Math.max(0, slot.lastIndexOf('.')));
  return `Add an operation at the end${lane && ` of ${lane}`}`;
}

/** A slot during a drag. */
function DropZone({ id, slot, shape, landing }: SlotProps & { landing: Landing }): ReactNode {
  const isTarget = useView(({ targetId }) => targetId === id);
  const look = {
    legal: isTarget
      ? 'w-full border-accent-solid bg-accent-solid text-white'
      : 'w-full border-dashed border-accent/60 bg-accent-soft text-accent',
    illegal: isTarget
      ? 'w-full border-danger bg-danger-soft text-danger'
      : 'w-5 border-transparent bg-canvas text-faint',
    same: 'invisible w-5',
  }[landing.verdict];
  return (
    <div
      data-slot={slot}
      data-drop={landing.verdict}
      className={clsx('grid place-items-center rounded-md border', shape === 'empty' ? 'h-10' : 'h-4.5', look)}
    >
      {landing.verdict === 'illegal' ? <Ban className="size-3" /> : <Plus className="size-3" />}
    </div>
  );
}

function AddButton(props: SlotProps): ReactNode {
  const { id, slot, shape } = props;
  const { view } = useBoard();
  const isOpen = useView(({ pickerId }) => pickerId === id);
  const button = (
    <button
      type="button"
      data-slot={slot}
      aria-label={nameOf(props)}
      className={clsx(
        'nopan pointer-events-auto flex items-center justify-center border bg-canvas text-faint',
        'hover:border-accent hover:bg-accent-soft hover:text-accent aria-expanded:border-accent aria-expanded:text-accent',
        shape === 'empty'
          ? 'h-10 w-full gap-1.5 rounded-lg border-dashed border-line-strong text-sm'
          : 'relative size-4 rounded-full border-line-strong before:absolute before:-inset-x-3 before:-inset-y-1',
      )}
      onClick={() => view.setState({ pickerId: id })}
      {...useStop(id)}
    >
      <Plus className={clsx(shape !== 'empty' && 'size-3')} />
      {shape === 'empty' && 'Add an operation'}
    </button>
  );
  if (!isOpen) return button;
  return (
    <Popover
      open
      label="Add an operation"
      side="right"
      className="flex w-100 flex-col"
      align="start"
      trigger={button}
      onOpenChange={() => view.setState({ pickerId: null })}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        if (document.activeElement === document.body) view.setState({ wantsFocus: true });
      }}
    >
      <KindPicker slot={slot} />
    </Popover>
  );
}

export function Slot({ id }: { id: string }): ReactNode {
  const board = useBoard();
  const item = useItem(id, 'slot', ({ slot, shape }) => ({ slot, shape }));
  const dragged = useView((state) => state.dragged);
  const landing = useMemo(() => dragged && item && landingOf(board, dragged, item.slot), [board, dragged, item]);
  if (!item || board.document.readOnly) return null;
  return (
    <div className="flex size-full items-center justify-center">
      {landing && <DropZone id={id} {...item} landing={landing} />}
      {!landing && item.shape !== 'closed' && <AddButton id={id} {...item} />}
    </div>
  );
}
