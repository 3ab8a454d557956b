import { type ReactNode, useMemo } from 'react';
import { CommandList } from '../../commands/command-list.tsx';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { KIND_VIEWS, PALETTE_KINDS } from '../../kinds/kinds.ts';
import { useBoard } from '../canvas-state/board.tsx';
import { previewDrop } from './drop-preview.ts';
import { applyEdit, kindPayload } from './edit-actions.ts';

/** The kinds, searchable. One that cannot go in this slot says why. */
export function KindPicker({ slot }: { slot: string }): ReactNode {
  const board = useBoard();
  const rows = useMemo(
    () =>
      PALETTE_KINDS.map((kind) => {
        const { label, group, description, keywords } = KIND_VIEWS[kind];
        const payload = kindPayload(kind);
        const { verdict, note } = previewDrop(board, payload, slot);
        return {
          group,
          label,
          detail: note ?? description,
          keywords: `${kind} ${keywords} ${description}`,
          glyph: <KindIcon kind={kind} />,
          disabled: verdict === 'illegal',
          run: () => applyEdit(board, (operations) => payload.place(operations, slot)),
        };
      }),
    [board, slot],
  );
  return (
    <CommandList
      label="Search operations"
      placeholder="Add an operation…"
      commands={() => rows}
      onPick={(row) => {
        board.view.setState({ pickerId: null });
        row.run();
      }}
    />
  );
}
