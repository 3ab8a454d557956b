import {
  type ConfigOf,
  type JsonObject,
  joinParts,
  OperationError,
  parseTemplate,
  pathSpan,
  type Resolver,
  readToken,
  type Token,
  textForm,
  type UrlPosition,
  unescapedInQuotes,
  urlPositions,
} from '@optree/tree';
import { percentEncode } from './escapes.ts';
import { emptyFilterCheck, isEmpty } from './filters.ts';
import { appendQuery, compileQuery, dropEmptyFilters, type TokenSpan } from './query.ts';

/** A `.` or `..` segment, encoded or not. */
const DOT_SEGMENT = /^(?:\.|%2e){1,2}$/i;
const PART_OF_DOTS = /^[.%2e]*$/i;
/** What is left of `{{id}}`, `{{id}}.json` or `{{id}};v=2` with no id. */
const NAMELESS_SEGMENT = /^(?:$|\.\w+$|;)/;

function spell(text: string, token: Token, position: UrlPosition): string {
  if (position === 'path' || position === 'query') return percentEncode(text);
  if (position === 'opening' && text.trim() === '') {
    throw new OperationError('url_start_empty', { token: token.raw });
  }
  if (position === 'opening' || /^[A-Za-z0-9.:-]*$/.test(text)) return text;
  throw new OperationError('url_host_invalid', { token: token.raw });
}

/** Refuses an empty or `..` segment from a token, which would fetch the whole list or its parent. */
function refuseLostSegments(url: string, spans: readonly TokenSpan[]): void {
  if (!spans.some(({ isEmpty, start, end }) => isEmpty || PART_OF_DOTS.test(url.slice(start, end)))) return;
  const path = pathSpan(url);
  const inPath = spans.filter(({ start, end }) => start > path.start && end <= path.end);
  let [end, next] = [path.start - 1, 0];
  for (const segment of url.slice(path.start, path.end).split(/[/\\]/)) {
    let [from, filled] = [end + 1, ''];
    end = from + segment.length;
    const first = inPath[next];
    if (!first || first.end > end) continue;
    for (let span = inPath[next]; span && span.end <= end; span = inPath[++next]) {
      filled += url.slice(from, span.isEmpty ? span.start : span.end);
      from = span.end;
    }
    filled += url.slice(from, end);
    const climbs = DOT_SEGMENT.test(filled);
    if (!climbs && !(first.isEmpty && NAMELESS_SEGMENT.test(filled))) continue;
    throw new OperationError('url_segment_lost', { token: first.token.raw, dots: climbs ? filled : null });
  }
}

/** Literal text is kept as it is written, and each token is spelled for where it stands. */
export function compileUrl({ url: template, query }: ConfigOf<'http'>, argumentsSchema: JsonObject): Resolver<string> {
  const trimmed = template.trim();
  const parts = parseTemplate(trimmed);
  const positionOf = urlPositions(trimmed);
  const checkEmptyFilter = emptyFilterCheck(argumentsSchema, 'query_value_empty');
  const resolveQuery = compileQuery(query, checkEmptyFilter);
  const quoted = [
    parts,
    ...Object.values(query ?? {})
      .flat()
      .map((each) => parseTemplate(each)),
  ].flatMap(unescapedInQuotes);
  return (roots, meter) => {
    for (const { token, quote } of quoted) {
      const text = textForm(readToken(token, roots));
      if (text.includes(quote) || text.includes('\\'))
        throw new OperationError('quote_unescaped', { token: token.raw });
    }
    const spans: TokenSpan[] = [];
    const url = joinParts(parts, roots, meter, (value, token, { length: start }) => {
      const position = positionOf(token);
      const text = spell(textForm(value), token, position);
      if (position !== 'opening') spans.push({ token, start, end: start + text.length, isEmpty: isEmpty(value) });
      return text;
    });
    // A URL parser would skip the slashes, and take the path's first segment for the host.
    if (/^\s*[a-z]+:\/\/(?:[/?#]|$)/i.test(url)) throw new OperationError('url_host_empty');
    refuseLostSegments(url, spans);
    return appendQuery(dropEmptyFilters(url, spans, roots, checkEmptyFilter), resolveQuery(roots, meter));
  };
}
