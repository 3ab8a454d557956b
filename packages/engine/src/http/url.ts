import {
  compileValue,
  type JsonObject,
  joinParts,
  OperationError,
  parseTemplate,
  pathSpan,
  type Resolver,
  type Token,
  textForm,
  type UrlPosition,
  urlPositions,
} from '@optree/tree';
import { percentEncode } from './escapes.ts';

/** The longest segment that means "here" or "up" is `%2e%2e`. */
const DOT_SEGMENT_LENGTH = 6;

function spell(text: string, token: Token, position: UrlPosition): string {
  if (position === 'path' || position === 'query') return percentEncode(text);
  if (position === 'opening' && text.trim() === '') {
    throw new OperationError('tool_config', `The URL starts with ${token.raw}, which is empty`);
  }
  if (position === 'opening' || /^[A-Za-z0-9.:-]*$/.test(text)) return text;
  const problem = `${token.raw} is in the URL's host, where it may hold only letters, digits, ".", "-" and ":"`;
  throw new OperationError('tool_config', problem);
}

/** A missing id must never fetch the whole list, nor `..` its parent. */
function refuseLostSegments(url: string, spans: readonly { token: Token; start: number; end: number }[]): void {
  const path = pathSpan(url);
  for (const { token, start, end } of spans) {
    if (start <= path.start || end > path.end || end - start > DOT_SEGMENT_LENGTH) continue;
    const before = /[^/\\]*$/.exec(url.slice(Math.max(start - DOT_SEGMENT_LENGTH - 1, 0), start))?.[0];
    const after = /^[^/\\?#]*/.exec(url.slice(end, end + DOT_SEGMENT_LENGTH + 1))?.[0];
    const segment = `${before}${url.slice(start, end)}${after}`;
    if (!/^(?:\.|%2e){0,2}$/i.test(segment)) continue;
    const problem = `${token.raw} leaves a segment of the URL's path ${segment ? `as "${segment}"` : 'empty'}`;
    throw new OperationError(
      'tool_config',
      problem,
      'Make sure that the value is there, or test that it exists first.',
    );
  }
}

function appendQuery(url: string, query: JsonObject): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    (Array.isArray(value) ? value : [value])
      .filter((item) => item !== null)
      .map((item) => `${percentEncode(key)}=${percentEncode(textForm(item))}`),
  );
  if (pairs.length === 0) return url;
  const fragment = url.includes('#') ? url.indexOf('#') : url.length;
  const base = url.slice(0, fragment);
  const joint = !base.includes('?') ? '?' : /[?&]$/.test(base) ? '' : '&';
  return `${base}${joint}${pairs.join('&')}${url.slice(fragment)}`;
}

/** Literal text is kept as it is written, and each token is spelled for where it stands. */
export function compileUrl(template: string, query: JsonObject | null | undefined): Resolver<string> {
  const trimmed = template.trim();
  const parts = parseTemplate(trimmed);
  const positionOf = urlPositions(trimmed);
  const resolveQuery = query ? compileValue(query) : undefined;
  return (roots, meter) => {
    const spans: { token: Token; start: number; end: number }[] = [];
    const url = joinParts(parts, roots, meter, (value, token, before) => {
      const position = positionOf(token);
      const text = spell(textForm(value), token, position);
      if (position !== 'opening') spans.push({ token, start: before.length, end: before.length + text.length });
      return text;
    });
    // A URL parser would skip the slashes, and take the path's first segment for the host.
    if (/^\s*[a-z]+:\/\/(?:[/?#]|$)/i.test(url)) throw new OperationError('tool_config', "The URL's host is empty");
    refuseLostSegments(url, spans);
    return resolveQuery ? appendQuery(url, resolveQuery(roots, meter) as JsonObject) : url;
  };
}
