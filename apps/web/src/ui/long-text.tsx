import { type MouseEvent, type ReactNode, useState } from 'react';

const FIRST_SHOWN = 20_000;

/** Text of any length. Laying out a megabyte stalls the page, so the rest is shown only on request. */
export function LongText({ text }: { text: string }): ReactNode {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (text.length <= limit) return text;
  function showMore(event: MouseEvent): void {
    event.stopPropagation();
    setLimit(limit * 4);
  }
  return (
    <>
      {text.slice(0, limit)}…{' '}
      <button type="button" className="link font-sans" onClick={showMore}>
        Show more ({(text.length - limit).toLocaleString('en')} characters left)
      </button>
    </>
  );
}
