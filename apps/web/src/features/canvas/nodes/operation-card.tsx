import { type Issue, isError, KINDS, type Operation, parseTemplate } from '@optree/tree';
import clsx from 'clsx';
import { CornerDownRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useDocument, useIssues } from '../../../document/editor.ts';
import type { Mark } from '../../../document/overlay.ts';
import { KindIcon } from '../../../kinds/kind-icon.tsx';
import { KIND_VIEWS } from '../../../kinds/kinds.ts';
import { useAfterPaint } from '../../../ui/use-after-paint.ts';
import { beginDrag } from '../../canvas-editing/drag.ts';
import { cardPayload } from '../../canvas-editing/edit-actions.ts';
import { type CardFace, faceOf } from '../../canvas-layout/card-face.ts';
import { useBoard, useView } from '../../canvas-state/board.tsx';
import { CardShell, Chips, ProblemLine } from './card-shell.tsx';
import { CardToolbar } from './card-toolbar.tsx';
import { borderOf, MarkBadge, verdictOf } from './mark-badge.tsx';

function Summary({ operation, face }: { operation: Operation; face: CardFace }): ReactNode {
  const isTemplated = Object.keys(KINDS[operation.kind].templates).length > 0;
  return (
    <span
      className={clsx(
        'leading-4.5',
        face.lines === 1 ? 'h-4.5 ellipsis' : 'line-clamp-2 h-9 overflow-clip! wrap-anywhere',
        KIND_VIEWS[operation.kind].mono ? 'font-mono text-[12.5px]' : 'text-sm',
        // A long URL starts beside its method.
        /\S{30}/.test(face.summary) && KIND_VIEWS[operation.kind].mono && 'break-all',
      )}
    >
      {isTemplated
        ? parseTemplate(face.summary).map(({ type, raw, start }) =>
            type === 'token' ? (
              <span key={start} className="text-accent [word-break:normal]">
                {raw}
              </span>
            ) : (
              raw
            ),
          )
        : face.summary}
    </span>
  );
}

function Footer({ id, face: { writes, flags } }: { id: string; face: CardFace }): ReactNode {
  if (writes.length + flags.length === 0) return null;
  const byName = new Map(
    writes.map(({ store, key }) => [`${store}.${key}`, store === 'tooldata' ? key : `${store}.${key}`]),
  );
  const flagText = flags.join(' · ');
  return (
    <span className="flex h-4.5 items-center gap-1 text-xs text-faint">
      {writes.length > 0 && <CornerDownRight role="img" aria-label="Publishes" className="size-3" />}
      <Chips itemId={id} chips={Array.from(byName, ([name, label]) => ({ name, label }))} room={33 - flagText.length} />
      <span className={clsx('max-w-full shrink-0 ellipsis', writes.length > 0 && 'ml-auto')}>{flagText}</span>
    </span>
  );
}

interface FaceProps {
  id: string;
  operation: Operation;
  issues: readonly Issue[];
  mark: Mark | undefined;
  isFaded: boolean;
}

/** Apart from its card, which selecting or lifting it renders again. */
const Face = memo(function Face({ id, operation, issues, mark, isFaded }: FaceProps): ReactNode {
  const face = faceOf(operation);
  return (
    <>
      <span className="flex items-center gap-2">
        <KindIcon kind={operation.kind} />
        <span className="mr-auto text-sm font-semibold">{KIND_VIEWS[operation.kind].label}</span>
        <MarkBadge mark={mark} />
        {isFaded && <span className="text-xs">Not reached</span>}
      </span>
      {face.summary && <Summary operation={operation} face={face} />}
      {!face.summary && <ProblemLine issues={issues} />}
      <Footer id={id} face={face} />
      {face.summary && <ProblemLine issues={issues} />}
    </>
  );
});

export const OperationCard = memo(function OperationCard({ id }: { id: string }): ReactNode {
  const board = useBoard();
  const { document, overlay } = board;
  // Without its branches, so that an edit inside an `if` leaves the `if`'s own card alone.
  const operation = useDocument(
    useShallow(({ records }) => {
      const whole = records.get(id)?.operation;
      return whole?.then || whole?.else ? ({ ...whole, then: undefined, else: undefined } as Operation) : whole;
    }),
  );
  const issues = useIssues(id);
  const mark = useStore(overlay, ({ marks }) => marks.get(id));
  const isFaded = useStore(overlay, ({ fadeUnmarked }) => fadeUnmarked) && !mark;
  const isLifted = useView(({ dragged }) => {
    const { records } = document.getState();
    const from = dragged?.id && records.get(dragged.id)?.path;
    return Boolean(from && `${records.get(id)?.path}.`.startsWith(`${from}.`));
  });
  const isSelected = useDocument(({ selectedId }) => selectedId === id);
  const hasToolbar = useAfterPaint(isSelected) && isSelected && !document.readOnly;
  if (!operation) return null;

  const face = faceOf(operation);
  const { label } = KIND_VIEWS[operation.kind];
  const verdict = verdictOf(mark);
  const problemBorder = issues.some(isError) ? 'border-danger/60' : undefined;
  return (
    <>
      <CardShell
        itemId={id}
        data-kind={operation.kind}
        data-mark={verdict ?? (isFaded ? 'unreached' : undefined)}
        label={face.summary ? `${label}: ${face.summary}` : label}
        border={verdict ? borderOf(verdict) : problemBorder}
        className={clsx(
          'touch-none',
          isLifted && 'opacity-40',
          isFaded && 'border-dashed bg-canvas! text-faint shadow-none *:grayscale',
        )}
        onPointerDown={(event) => document.readOnly || beginDrag(board, event, cardPayload(board, id))}
      >
        <Face id={id} operation={operation} issues={issues} mark={mark} isFaded={isFaded} />
      </CardShell>
      {hasToolbar && <CardToolbar id={id} canDuplicate={!KINDS[operation.kind].terminal} />}
    </>
  );
});
