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

// A drag changes every slot in view as it starts and ends, so each keeps its elements and only their look changes.
const ICONS = { plus: <Plus className="size-3" />, ban: <Ban className="size-3" /> };

function restingLook(shape: SlotProps['shape']): string {
  return clsx(
    'border-line-strong bg-canvas text-faint',
    'hover:border-accent hover:bg-accent-soft hover:text-accent aria-expanded:border-accent aria-expanded:text-accent',
    shape === 'empty'
      ? 'h-10 w-full gap-1.5 rounded-lg border-dashed text-sm'
      : 'relative size-4 rounded-full before:absolute before:-inset-x-3 before:-inset-y-1',
  );
}

function dropLook(shape: SlotProps['shape'], { verdict }: Landing, isTarget: boolean): string {
  const look = {
    legal: isTarget
      ? 'w-full border-accent-solid bg-accent-solid text-white'
      : 'w-full border-dashed border-accent/60 bg-accent-soft text-accent',
    illegal: isTarget
      ? 'w-full border-danger bg-danger-soft text-danger'
      : 'w-5 border-transparent bg-canvas text-faint',
    same: 'invisible w-5',
  }[verdict];
  return clsx('rounded-md', shape === 'empty' ? 'h-10' : 'h-4.5', look);
}

/** Opens the picker, or during a drag says what a drop would do. */
function SlotButton({ landing, ...props }: SlotProps & { landing: Landing | undefined }): ReactNode {
  const { id, slot, shape } = props;
  const { view } = useBoard();
  const isOpen = useView(({ pickerId }) => pickerId === id);
  const isTarget = useView(({ targetId }) => targetId === id);
  const button = (
    <button
      type="button"
      data-slot={slot}
      data-drop={landing?.verdict}
      aria-label={nameOf(props)}
      className={clsx(
        'nopan pointer-events-auto flex items-center justify-center border',
        landing ? dropLook(shape, landing, isTarget) : restingLook(shape),
      )}
      onClick={() => view.setState({ pickerId: id })}
      {...useStop(id)}
    >
      {ICONS[landing?.verdict === 'illegal' ? 'ban' : 'plus']}
      {shape === 'empty' && !landing && 'Add an operation'}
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
      {(landing || item.shape !== 'closed') && <SlotButton id={id} {...item} landing={landing ?? undefined} />}
    </div>
  );
}
