import { useMutation } from '@tanstack/react-query';
import { FileUp, Upload } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useCommands } from '../../commands/registry.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { importFiles } from './import-files.ts';

const MOST_LISTED = 6;

/** Takes files dropped anywhere on the page. Returns whether any are being held over it. */
function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, [onDrop]);
  return isOver;
}

export function ImportButton(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, data: failure, reset, isPending } = useMutation({ mutationFn: importFiles });
  const isOver = useFileDrop(mutate);
  const pick = (): void => picker.current?.click();
  useCommands(() => [{ group: 'Tools', label: 'Import tools', icon: Upload, run: pick }]);
  return (
    <>
      <Button icon={Upload} busy={isPending} onClick={pick}>
        Import
      </Button>
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept=".json,application/json"
        onChange={({ target }) => {
          mutate([...(target.files ?? [])]);
          // Clearing the input lets the user pick the same file again once it is fixed.
          target.value = '';
        }}
      />
      {isOver && (
        <div className="pointer-events-none fixed inset-2 z-40 rounded-xl border-2 border-dashed border-accent bg-surface/90">
          <EmptyState icon={FileUp} title="Drop to import">
            Each JSON file holds one tool, or a list of operations.
          </EmptyState>
        </div>
      )}
      {failure && (
        <Dialog
          size="md"
          title={failure.title}
          description="Fix what is listed, then import again."
          onClose={reset}
          footer={
            <Button variant="primary" autoFocus onClick={reset}>
              OK
            </Button>
          }
        >
          <div className="flex flex-col gap-1.5">
            {failure.reasons.slice(0, MOST_LISTED).map((reason, index) => (
              <Notice key={index} tone="danger">
                {reason}
              </Notice>
            ))}
            {failure.reasons.length > MOST_LISTED && (
              <p className="text-xs text-faint">…and {failure.reasons.length - MOST_LISTED} more.</p>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
