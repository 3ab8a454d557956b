import clsx from 'clsx';
import { Ban } from 'lucide-react';
import { createContext, memo, type ReactNode, use, useCallback, useMemo } from 'react';
import { LazyPopover } from '../../../ui/load-overlays.tsx';
import { useAfterPaint } from '../../../ui/use-after-paint.ts';
import { type DropPreview, previewDrop } from '../../canvas-editing/drop-preview.ts';
import { KindPicker } from '../../canvas-editing/kind-picker.tsx';
import type { Layout, SlotItem } from '../../canvas-layout/items.ts';
import { EMPTY_SLOT_HEIGHT, SLOT_HEIGHT } from '../../canvas-layout/lay-out.ts';
import { useCanvas, useItemField, useView } from '../../canvas-state/context.tsx';
import type { Placeable } from '../../canvas-state/view-store.ts';
import { useArrowStop } from './use-arrow-stop.ts';
import { usePathAttributes } from './use-path-attributes.ts';

const BOX = { height: SLOT_HEIGHT, marginTop: -SLOT_HEIGHT };
const EMPTY_BOX = { height: EMPTY_SLOT_HEIGHT, marginTop: -EMPTY_SLOT_HEIGHT };

type SlotProps = Pick<SlotItem, 'id' | 'shape'>;

function pathOf({ items }: Layout, id: string): string | undefined {
  const item = items.get(id);
  return item?.type === 'slot' ? item.slot : undefined;
}

function nameOf(slot: string, shape: SlotProps['shape']): string {
  if (shape === 'between') return `Add an operation before ${slot}`;
  const lane = slot.slice(0, Math.max(0, slot.lastIndexOf('.')));
  return `Add an operation at the end${lane && ` of ${lane}`}`;
}

// A drag changes every slot in view as it starts and ends, so the plus is text, which is far cheaper than an icon.
const BAN = <Ban className="size-3" />;

function restingLook(shape: SlotProps['shape']): string {
  return clsx(
    'border-line-strong bg-canvas text-faint',
    'hover:border-accent hover:bg-accent-soft hover:text-accent aria-expanded:border-accent aria-expanded:text-accent',
    shape === 'empty' ? 'h-10 w-full rounded-lg border-dashed' : 'size-4 rounded-full',
  );
}

function dropLook(shape: SlotProps['shape'], { verdict }: DropPreview, isTarget: boolean): string {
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
function SlotButton({ id, shape, preview }: SlotProps & { preview: DropPreview | undefined }): ReactNode {
  const { view } = useCanvas();
  const stop = useArrowStop(id);
  const attributesOf = useCallback(
    (slot: string) => ({ 'data-slot': slot, 'aria-label': nameOf(slot, shape) }),
    [shape],
  );
  const ref = usePathAttributes(id, stop.ref, attributesOf);
  const openSlot = useView(({ pickerId, layout }) => (pickerId === id ? pathOf(layout, id) : undefined));
  const isTarget = useView(({ targetId }) => targetId === id);
  const button = (
    <button
      type="button"
      data-drop={preview?.verdict}
      className={clsx(
        'nopan pointer-events-auto flex items-center justify-center border pb-0.5 text-sm leading-none',
        // This enlarges the click target with margins, since positioning it would cost two paint layers for each slot.
        'before:-mr-6 before:-ml-4 before:h-5.5 before:w-10 before:shrink-0',
        preview ? dropLook(shape, preview, isTarget) : restingLook(shape),
      )}
      onClick={() => view.setState({ pickerId: id })}
      ref={ref}
      tabIndex={stop.tabIndex}
    >
      {preview?.verdict === 'illegal' ? BAN : '+'}
      {shape === 'empty' && !preview && ' Add an operation'}
    </button>
  );
  if (!openSlot) return button;
  return (
    <LazyPopover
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
      <KindPicker slot={openSlot} />
    </LazyPopover>
  );
}

const DragContext = createContext<Placeable | null>(null);

/** Every slot in view changes as a drag ends, and the frame that shows the drop does not wait for that. */
export function SlotsProvider({ children }: { children: ReactNode }): ReactNode {
  const dragged = useView((state) => state.dragged);
  return <DragContext value={useAfterPaint(dragged, dragged !== null)}>{children}</DragContext>;
}

/** Drawn on the wire above the node that it is in. */
export const Slot = memo(function Slot({ id }: { id: string }): ReactNode {
  const canvas = useCanvas();
  const shape = useItemField(id, 'slot', 'shape');
  const dragged = use(DragContext);
  // Any change to the tree ends a drag, so the slot's path holds for as long as the preview does.
  const preview = useMemo(() => {
    const now = canvas.view.getState();
    const slot = pathOf(now.layout, id);
    // A slot that the drop itself brings into view has no preview.
    return dragged && dragged === now.dragged && slot ? previewDrop(canvas, dragged, slot) : undefined;
  }, [canvas, dragged, id]);
  if (!shape || canvas.document.readOnly || (shape === 'closed' && !preview)) return null;
  return (
    <div className="flex w-full items-center justify-center" style={shape === 'empty' ? EMPTY_BOX : BOX}>
      <SlotButton {...{ id, shape, preview }} />
    </div>
  );
});
