// Which mock answers a request. The runtime and the editor must agree on that.
import type { HttpMock } from './run-input.ts';

/** `*` matches any text. Taking each literal piece at its first place needs no backtracking. */
export function matchesGlob(pattern: string, text: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}

export function mockMatches(mock: HttpMock, { method, url }: Pick<HttpMock, 'method' | 'url'>): boolean {
  if (mock.method && mock.method.toUpperCase() !== method?.toUpperCase()) return false;
  return (
    matchesGlob(mock.url, url) || (!mock.url.includes('?') && matchesGlob(mock.url, url.split('?', 1)[0] as string))
  );
}
