import { type HttpMock, type Json, type Operation, type OperationOf, parseTemplate } from '@optree/tree';

const LONGEST_SAMPLE_LIST = 100;

/** `value`, with `sample` at a path where it has nothing. */
export function withSample(value: Json | undefined, [segment, ...rest]: string[], sample: string): Json {
  if (segment === undefined) return value ?? sample;
  if (/^\d+$/.test(segment) && Number(segment) < LONGEST_SAMPLE_LIST) {
    const items = Array.isArray(value) ? value : [];
    const length = Math.max(items.length, Number(segment) + 1);
    return Array.from({ length }, (_, at) =>
      `${at}` === segment ? withSample(items[at], rest, sample) : (items[at] ?? null),
    );
  }
  const fields = new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
  return Object.fromEntries(fields.set(segment, withSample(fields.get(segment), rest, sample)));
}

/** An answer that holds each value that the operation publishes, so that the run gets past it. */
export function sampleBody(operation: Operation | undefined): Json {
  let body: Json | undefined;
  for (const { path } of operation?.publish_fields ?? []) {
    const segments = path.split('.');
    body = withSample(body, segments, `sample ${segments.at(-1)}`);
  }
  return body ?? {};
}

/** A mock for whatever request an operation makes. */
export function mockFor(operation: OperationOf<'http'>): HttpMock {
  const { method, url } = operation.config;
  const [address = ''] = parseTemplate(url.trim())
    .map((part) => (part.type === 'token' ? '*' : part.raw))
    .join('')
    .split('?', 1);
  return { method, url: address, body: sampleBody(operation) };
}
