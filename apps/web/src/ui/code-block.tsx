import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button.tsx';
import { LongText } from './long-text.tsx';

interface CodeBlockProps {
  code: string;
  /** What the code is, such as "cURL command". */
  label: string;
  className?: string;
  /** The same code, coloured. */
  children?: ReactNode;
}

export function CodeBlock({ code, label, className, children }: CodeBlockProps): ReactNode {
  return (
    <figure
      aria-label={label}
      className={clsx('relative flex min-w-0 flex-col rounded-md border bg-canvas', className)}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0} className="overflow-auto rounded-md py-2 pr-9 pl-3 text-xs wrap-anywhere whitespace-pre-wrap">
        {children ?? <LongText text={code} />}
      </pre>
      <CopyButton text={code} label={`Copy ${label}`} className="absolute top-1 right-1" />
    </figure>
  );
}
