import { Clipboard, CopyPlus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { useBoard, useView } from '../board.tsx';
import { copyCard } from '../editing/clipboard.ts';
import { duplicateCard, removeCard } from '../editing/edit-actions.ts';

/** For the mouse. The keyboard has a shortcut for each, so these stay out of the tab order. */
export function CardToolbar({ id, canDuplicate }: { id: string; canDuplicate: boolean }): ReactNode {
  const board = useBoard();
  const isDragging = useView(({ dragged }) => dragged !== null);
  if (isDragging) return null;
  const look = { size: 'sm', tabIndex: -1 } as const;
  return (
    <div className="nopan pointer-events-auto absolute right-0 bottom-full flex rounded-md">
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
}
