import { type ReactNode, useMemo } from 'react';
import { commandLists } from '../../commands/load-lists.ts';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { KIND_VIEWS, PALETTE_KINDS } from '../../kinds/kinds.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { useCanvas } from '../canvas-state/context.tsx';
import { previewDrop } from './drop-preview.ts';
import { applyEdit, placeableKind } from './edit-actions.ts';

const CommandList = commandLists.part('CommandList');

/** The kinds, searchable. One that cannot go in this slot says why. */
export function KindPicker({ slot }: { slot: string }): ReactNode {
  const canvas = useCanvas();
  const rows = useMemo(
    () =>
      PALETTE_KINDS.map((kind) => {
        const { label, group, description, keywords } = KIND_VIEWS[kind];
        const placeable = placeableKind(kind);
        const { verdict, note } = previewDrop(canvas, placeable, slot);
        return {
          group,
          label,
          detail: note ?? description,
          keywords: `${kind} ${keywords} ${description}`,
          glyph: <KindIcon kind={kind} />,
          disabled: verdict === 'illegal',
          run: () => applyEdit(canvas, (operations) => placeable.place(operations, slot)),
        };
      }),
    [canvas, slot],
  );
  return (
    <Boundary>
      <CommandList
        label="Search operations"
        placeholder="Add an operation…"
        commands={() => rows}
        onPick={(row) => {
          canvas.view.setState({ pickerId: null });
          row.run();
        }}
      />
    </Boundary>
  );
}
