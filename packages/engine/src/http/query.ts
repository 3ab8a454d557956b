// The query of a request: the parameters written in `url`, then those of `query`.
import {
  type ConfigOf,
  compileValue,
  parseTemplate,
  pathSpan,
  type Resolver,
  type Roots,
  readToken,
  type Token,
  textForm,
} from '@optree/tree';
import { percentEncode } from './escapes.ts';
import { type EmptyFilterCheck, isEmpty } from './filters.ts';

/** Where a token's value stands in a resolved URL. */
export interface TokenSpan {
  token: Token;
  start: number;
  end: number;
  isEmpty: boolean;
}

/** Puts a resolved URL's empty query tokens to `check`, and takes out each parameter whose value is nothing else. */
export function dropEmptyFilters(
  url: string,
  spans: readonly TokenSpan[],
  roots: Roots,
  check: EmptyFilterCheck,
): string {
  const empties = spans.filter((span) => span.isEmpty);
  if (empties.length === 0) return url;
  const mark = pathSpan(url).end;
  if (url[mark] !== '?') return url;
  const [query = ''] = url.slice(mark + 1).split('#', 1);
  let [end, next] = [mark, 0];
  const kept = query.split('&').filter((pair) => {
    const valueStart = end + 1 + pair.indexOf('=') + 1;
    end += 1 + pair.length;
    const tokens: Token[] = [];
    let rest = url.slice(valueStart, end).trim().length;
    for (let span = empties[next]; span && span.end <= end; span = empties[++next]) {
      if (span.start < valueStart) continue;
      tokens.push(span.token);
      rest -= span.end - span.start;
    }
    if (tokens.length === 0) return true;
    check(pair.split('=', 1)[0] as string, tokens, roots);
    return rest > 0;
  });
  return `${url.slice(0, mark)}${kept.length > 0 ? '?' : ''}${kept.join('&')}${url.slice(mark + 1 + query.length)}`;
}

/** The `name=value` pairs of one template. A token that holds a list gives one for each item that has a value. */
function compileParameter(name: string, template: string, check: EmptyFilterCheck): Resolver<string[]> {
  const parts = parseTemplate(template);
  const tokens = parts.filter((part) => part.type === 'token');
  const isOnlyTokens = tokens.length > 0 && parts.every((part) => part.type === 'token' || isEmpty(part.raw));
  const resolve = compileValue(template);
  const prefix = `${percentEncode(name)}=`;
  return (roots, meter) => {
    const empties = tokens.filter((token) => isEmpty(readToken(token, roots)));
    check(name, empties, roots);
    if (isOnlyTokens && empties.length === tokens.length) return [];
    const value = resolve(roots, meter);
    const items = Array.isArray(value) ? value.filter((item) => !isEmpty(item)) : [value];
    meter.add(items.length * prefix.length);
    return items.map((item) => prefix + percentEncode(textForm(item)));
  };
}

/** Returns the text that `query` adds to the URL's own. */
export function compileQuery(query: ConfigOf<'http'>['query'], check: EmptyFilterCheck): Resolver<string> {
  const parameters = Object.entries(query ?? {}).flatMap(([name, templates]) =>
    [templates].flat().map((template) => compileParameter(name, template, check)),
  );
  return (roots, meter) => parameters.flatMap((resolve) => resolve(roots, meter)).join('&');
}

export function appendQuery(url: string, query: string): string {
  if (query === '') return url;
  const fragment = url.includes('#') ? url.indexOf('#') : url.length;
  const base = url.slice(0, fragment);
  const joint = !base.includes('?') ? '?' : /[?&]$/.test(base) ? '' : '&';
  return `${base}${joint}${query}${url.slice(fragment)}`;
}
