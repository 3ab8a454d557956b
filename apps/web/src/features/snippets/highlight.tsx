import type { ReactNode } from 'react';

const TOKEN =
  /("(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`|\\'|\/\/.*|\b(?:import|type|from|export|const|new|async|await|function|curl)\b(?= ))/;

function colorOf(token: string): string {
  if (token.startsWith('//')) return 'text-faint';
  return /^\w/.test(token) ? 'text-violet' : 'text-teal';
}

/** Colours the comments, strings and keywords of a snippet. */
export function highlight(code: string): ReactNode {
  return code.split(TOKEN).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className={colorOf(part)}>
        {part}
      </span>
    ),
  );
}
