import { KINDS } from '@optree/tree';
import { Clipboard, CopyPlus, Split, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { copySelection } from '../../canvas-editing/clipboard.ts';
import { deleteSelection, duplicateSelection, wrapSelection } from '../../canvas-editing/edit-actions.ts';
import { useCanvas, useView } from '../../canvas-state/context.tsx';

/** Acts on all the selected cards. The keyboard has a shortcut for each button, so they stay out of the tab order. */
export const CardToolbar = memo(function CardToolbar(): ReactNode {
  const canvas = useCanvas();
  const isDragging = useView(({ dragged }) => dragged !== null);
  const count = useView(({ highlightedIds }) => highlightedIds.size);
  const canDuplicate = useView(({ selectedIds }) =>
    selectedIds.values().every((id) => {
      const kind = canvas.document.getState().records.get(id)?.operation.kind;
      return kind && !KINDS[kind].terminal;
    }),
  );
  const look = { size: 'sm', tabIndex: -1 } as const;
  return (
    <div hidden={isDragging} className="nopan pointer-events-auto contents">
      {count > 1 && (
        <span className="absolute bottom-full left-1 text-xs leading-6 font-medium text-accent">{count} selected</span>
      )}
      <div className="absolute right-0 bottom-full flex">
        <IconButton {...look} icon={Split} label="Wrap in an If" shortcut="W" onClick={() => wrapSelection(canvas)} />
        {canDuplicate && (
          <IconButton
            {...look}
            icon={CopyPlus}
            label="Duplicate"
            shortcut="Mod+D"
            onClick={() => duplicateSelection(canvas)}
          />
        )}
        <IconButton
          {...look}
          icon={Clipboard}
          label="Copy as JSON"
          shortcut="Mod+C"
          onClick={() => copySelection(canvas)}
        />
        <IconButton {...look} icon={Trash2} label="Delete" shortcut="Delete" onClick={() => deleteSelection(canvas)} />
      </div>
    </div>
  );
});
