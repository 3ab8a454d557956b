import type { SourcePosition } from '@optree/tree';

/** Turns an offset in `text` into its line and column. */
export function locator(text: string): (offset: number) => SourcePosition {
  const starts = [0];
  for (const lineBreak of text.matchAll(/\r\n?|[\n\u2028\u2029]/g)) starts.push(lineBreak.index + lineBreak[0].length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
