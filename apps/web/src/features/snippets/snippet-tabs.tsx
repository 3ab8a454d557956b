import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api, queryClient } from '../../api/client.ts';
import { useRole } from '../../api/session.ts';
import { keysQuery } from '../../api/settings-queries.ts';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { toastError } from '../../ui/toast.tsx';
import { highlight } from './highlight.tsx';
import type { Snippet } from './snippets.ts';

export function SnippetTabs({ snippets }: { snippets: readonly Snippet[] }): ReactNode {
  const [chosen, setChosen] = useState<Snippet['label']>('cURL');
  const { isAdmin } = useRole();
  const newKey = useMutation({
    mutationFn: () => api.keys.create({ name: 'For a snippet', role: 'runtime' }),
    onSuccess: () => void queryClient.invalidateQueries(keysQuery),
    onError: toastError,
    gcTime: 0,
  });
  const { label, note, packages, code } = snippets.find((snippet) => snippet.label === chosen) as Snippet;
  return (
    <Tabs<Snippet['label']>
      label="Ways to call it"
      className="h-full"
      value={chosen}
      onChange={setChosen}
      tabs={snippets.map((snippet) => ({ value: snippet.label, label: snippet.label }))}
    >
      <div className="flex h-full flex-col gap-3 p-4">
        <p className="wrap-anywhere text-muted">{note}</p>
        <CodeBlock className="min-h-0 flex-1" label={`${label} snippet`} code={code}>
          {highlight(code)}
        </CodeBlock>
        {newKey.data && <CodeBlock className="shrink-0" label="key" code={`export OPTREE_KEY=${newKey.data.key}`} />}
        <p className="text-xs text-faint">
          {newKey.data ? (
            'Copy the key now: it is not shown again. You can revoke it under '
          ) : (
            <>
              Set <code className="text-muted">OPTREE_KEY</code> to a runtime key from{' '}
            </>
          )}
          <Link href="/settings" className="link">
            Settings
          </Link>
          {isAdmin && !newKey.data && (
            <>
              , or{' '}
              <button type="button" className="link" disabled={newKey.isPending} onClick={() => newKey.mutate()}>
                create a key now
              </button>
            </>
          )}
          .{' '}
          {packages.length > 0 && (
            <>
              It needs the {packages.length > 1 ? 'packages' : 'package'}{' '}
              <code className="text-muted">{packages.join(', ')}</code>.
            </>
          )}
        </p>
      </div>
    </Tabs>
  );
}
