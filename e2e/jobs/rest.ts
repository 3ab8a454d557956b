import type { Json } from '@optree/tree';
import { answer, type Handler, type Received } from '@optree/tree/testing';

interface Call extends Received {
  /** What the endpoint's `*` matched. */
  id: string;
  query: URLSearchParams;
}
type Reply = [status: number, body?: Json];
export type Endpoint = (call: Call) => Reply | Promise<Reply>;

/** Serves endpoints that are named like `GET /orders/*`, and answers 404 to anything else. */
export function rest(endpoints: Record<string, Endpoint>): Handler {
  return async (response, request) => {
    const { pathname, searchParams: query } = new URL(request.url, 'http://api');
    for (const [name, endpoint] of Object.entries(endpoints)) {
      const match = new RegExp(`^${name.replace('*', '([^/]+)')}$`).exec(`${request.method} ${pathname}`);
      if (!match) continue;
      const [status, body] = await endpoint({ ...request, id: decodeURIComponent(match[1] ?? ''), query });
      return answer(status, body)(response, request);
    }
    answer(404, { error: 'no_such_endpoint' })(response, request);
  };
}
