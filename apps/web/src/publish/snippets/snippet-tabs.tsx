import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { highlight } from './highlight.tsx';
import type { Snippet } from './snippets.ts';

export function SnippetTabs({ snippets }: { snippets: readonly Snippet[] }): ReactNode {
  const [chosen, setChosen] = useState<Snippet['label']>('cURL');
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
        <p className="text-xs text-faint">
          Set <code className="text-muted">OPTREE_KEY</code> to a runtime key from{' '}
          <Link href="/settings" className="link">
            Settings
          </Link>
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
