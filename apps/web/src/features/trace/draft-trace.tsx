import { type ReactNode, useEffect, useState } from 'react';
import { useEditor } from '../../document/editor.ts';
import { type DraftLink, DraftLinkContext } from '../failures/draft-link.ts';
import type { DraftRun } from '../test-run/run-store.ts';
import { TraceView, type TraceViewProps } from './trace-view.tsx';

interface DraftTraceProps extends Pick<TraceViewProps, 'actions' | 'lead' | 'verdict'>, Omit<DraftLink, 'idAt'> {
  run: DraftRun;
}

/** A run of the draft. It opens on its result; from then on, choosing a step or its card chooses both. */
export function DraftTrace({ run: { trace, records, idAt }, addMock, replay, ...props }: DraftTraceProps): ReactNode {
  const { document } = useEditor();
  const [selectedPath, setSelectedPath] = useState<string | null>(null);

  useEffect(
    () =>
      document.subscribe(({ selectedId }, before) => {
        if (selectedId !== before.selectedId) setSelectedPath(records.get(selectedId ?? '')?.path ?? null);
      }),
    [document, records],
  );

  function onSelect(path: string | null): void {
    const id = idAt.get(path ?? '');
    if (id && document.getState().records.has(id)) document.select(id);
    setSelectedPath(path);
  }

  return (
    <DraftLinkContext value={{ idAt, addMock, replay }}>
      <TraceView {...props} {...{ trace, selectedPath, onSelect }} />
    </DraftLinkContext>
  );
}
