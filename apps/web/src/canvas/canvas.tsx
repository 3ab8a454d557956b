import type { ReactNode } from 'react';
import { useDocument, useEditor } from '../document/editor.ts';
import { summaryOf } from '../kinds/kinds.ts';

export function Canvas({ label }: { label: string }): ReactNode {
  const { document } = useEditor();
  return (
    <div title={label} className="flex h-full flex-col items-start bg-canvas p-4">
      {Array.from(useDocument((state) => state.records).values(), ({ id, path, operation }) => (
        <button key={id} type="button" data-path={path} onClick={() => document.select(id)}>
          {path} {summaryOf(operation)}
        </button>
      ))}
    </div>
  );
}
