import type { HttpMock } from '@optree/tree';
import { ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { RemoveRow, Rows } from '../../fields/rows.tsx';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { HttpStatus } from '../../ui/http-status.tsx';
import { MockDialog } from './mock-dialog.tsx';

interface HttpMocksProps {
  mocks: readonly HttpMock[];
  onChange(mocks: HttpMock[]): void;
  /** What a new mock starts from. */
  suggested: HttpMock;
}

export function HttpMocks({ mocks, onChange, suggested }: HttpMocksProps): ReactNode {
  const [editing, setEditing] = useState<number | null>(null);
  return (
    <>
      <Rows items={mocks} addLabel="Add mock" onAdd={() => setEditing(mocks.length)}>
        {(mock, index) => (
          <div key={index} className="flex items-start gap-0.5">
            <button
              type="button"
              title={mock.url}
              onClick={() => setEditing(index)}
              className="flex h-7 min-w-0 flex-1 items-center gap-1.5 rounded-md border px-2 text-left font-mono text-xs hover:bg-subtle"
            >
              <span className="sr-only">Edit mock</span>
              <span className="text-muted">{mock.method ?? 'ANY'}</span>
              <span className="flex-1 truncate">{mock.url.replace(/^https?:\/\/[^/]+(?=\/.)/, '')}</span>
              {mock.once && <Badge className="font-sans">once</Badge>}
              {mock.error ? <Badge tone="danger">{mock.error}</Badge> : <HttpStatus status={mock.status ?? 200} />}
            </button>
            {mocks.length > 1 && (
              <IconButton
                size="sm"
                icon={ArrowUp}
                label={`Try mock ${index + 1} earlier`}
                className="mt-0.5 text-faint"
                disabled={index === 0}
                onClick={() => onChange(mocks.toSpliced(index, 1).toSpliced(index - 1, 0, mock))}
              />
            )}
            <RemoveRow label={`mock ${index + 1}`} onRemove={() => onChange(mocks.toSpliced(index, 1))} />
          </div>
        )}
      </Rows>
      {editing !== null && (
        <MockDialog
          initial={mocks[editing] ?? suggested}
          onSave={(mock) => onChange(mocks.toSpliced(editing, 1, mock))}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
