import { Clipboard, CopyPlus, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { copyCard } from '../../canvas-editing/clipboard.ts';
import { duplicateCard, removeCard } from '../../canvas-editing/edit-actions.ts';
import { useBoard, useView } from '../../canvas-state/board.tsx';

interface CardToolbarProps {
  id: string;
  canDuplicate: boolean;
}

/** For the mouse. The keyboard has a shortcut for each, so these stay out of the tab order. */
export const CardToolbar = memo(function CardToolbar({ id, canDuplicate }: CardToolbarProps): ReactNode {
  const board = useBoard();
  const isDragging = useView(({ dragged }) => dragged !== null);
  const look = { size: 'sm', tabIndex: -1 } as const;
  return (
    <div hidden={isDragging} className="nopan pointer-events-auto absolute right-0 bottom-full flex rounded-md">
      {canDuplicate && (
        <IconButton
          {...look}
          icon={CopyPlus}
          label="Duplicate"
          shortcut="Mod+D"
          onClick={() => duplicateCard(board, id)}
        />
      )}
      <IconButton
        {...look}
        icon={Clipboard}
        label="Copy as JSON"
        shortcut="Mod+C"
        onClick={() => copyCard(board, id)}
      />
      <IconButton {...look} icon={Trash2} label="Delete" shortcut="Delete" onClick={() => removeCard(board, id)} />
    </div>
  );
});
