import { loneToken, parseTemplate, type Roots, readToken, type Token, textForm, urlPositions } from '@optree/tree';
import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ValueText } from '../json-view/value-text.tsx';
import { useLastRoots } from '../test-run/last-run.ts';

const LONGEST_VALUE = 300;

export type Variant = 'value' | 'prose' | 'url';

function resolved(template: string, variant: Variant, roots: Roots): ReactNode {
  const parts = parseTemplate(template);
  if (!parts.some((part) => part.type === 'token' && part.root !== 'secrets')) return null;
  const lone = variant === 'value' && loneToken(parts);
  if (lone) return <ValueText value={readToken(lone, roots) ?? null} />;
  const positionOf = urlPositions(template);

  function spell(token: Token): ReactNode {
    if (token.root === 'secrets') return '••••';
    const text = textForm(readToken(token, roots)).slice(0, LONGEST_VALUE);
    if (!text) return <i className="text-faint">(empty)</i>;
    const isEncoded = variant === 'url' && ['path', 'query'].includes(positionOf(token));
    return <span className="font-medium text-fg">{isEncoded ? encodeURIComponent(text.toWellFormed()) : text}</span>;
  }
  return parts.map((part) => <span key={part.start}>{part.type === 'token' ? spell(part) : part.raw}</span>);
}

/** What a template gives with the last run's values. */
export function TemplatePreview({
  id,
  template,
  variant,
}: {
  id: string;
  template: string;
  variant: Variant;
}): ReactNode {
  const roots = useLastRoots(id);
  const shown = roots && resolved(template, variant, roots);
  if (!shown) return null;
  return (
    <div
      role="note"
      aria-label="Preview"
      title="With the values of the last run"
      className="flex gap-1.5 px-1 text-xs text-muted"
    >
      <CornerDownRight className="mt-0.5 size-3 text-faint" />
      <span className="line-clamp-3 min-w-0 wrap-anywhere">{shown}</span>
    </div>
  );
}
