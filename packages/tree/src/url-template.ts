import type { Token } from './template.ts';

/** Where in a URL a token stands. An `opening` one supplies the scheme and host; `query` covers the fragment too. */
export type UrlPosition = 'opening' | 'host' | 'path' | 'query';

/** Where a URL's path starts and ends. Any number of slashes after the scheme still leads to the host. */
export function pathSpan(url: string): { start: number; end: number } {
  const [whole = '', origin = ''] = /^((?:[^/?#]*:\/+)?[^/?#]*)[^?#]*/.exec(url) ?? [];
  return { start: origin.length, end: whole.length };
}

/** A token holds no `/`, `?`, `#` or `:`, so the literal text alone decides where it stands. */
export function urlPositions(template: string): (token: Token) => UrlPosition {
  const path = pathSpan(template);
  const first = template.search(/\S/);
  return ({ start }) => {
    if (start === first) return 'opening';
    if (start < path.start) return 'host';
    return start < path.end ? 'path' : 'query';
  };
}
