import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { ErrorDetail } from './api/common.ts';
import type { BodyOf, EventOf, ParamsOf, QueryOf, ResponseOf, RouteName, StreamName } from './api/routes.ts';
import { ApiError } from './api-error.ts';
import { unlessSilent } from './silence.ts';

export interface OptreeOptions {
  /** The server, such as `http://127.0.0.1:4646`. */
  url: string;
  /** An API key or a `page_token`. The editor has none: it is signed in by a cookie. */
  key?: string;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** On a write to a draft: the revision that it was based on. If the draft has moved on, the answer is 412. */
  revision?: number;
  /** On an `invoke`, or a conversation's `turn` or `end`: a repeat with the same key and body gets the first result, and runs nothing. */
  idempotencyKey?: string;
}

export interface Call<Name extends RouteName> extends CallOptions {
  params?: ParamsOf<Name>;
  query?: Partial<QueryOf<Name>>;
  body?: BodyOf<Name>;
}

async function refusal(response: Response): Promise<ApiError> {
  // A proxy in front of the server answers in its own way.
  const body = (await response.json().catch(() => null)) as { detail?: ErrorDetail } | null;
  const message = `${response.url} answered ${response.status} ${response.statusText}`.trim();
  const unknown: ErrorDetail = { code: 'unknown', params: {}, message, errors: [message], issues: [] };
  return new ApiError(response.status, body?.detail?.message ? { ...unknown, ...body.detail } : unknown);
}

/** Calls any route of the API's table by its name. */
export class Transport {
  readonly #url: string;
  readonly #key: string | undefined;

  constructor({ url, key }: OptreeOptions) {
    this.#url = url.replace(/\/+$/, '');
    this.#key = key?.trim();
  }

  async request<Name extends RouteName>(name: Name, call: Call<Name> = {}): Promise<ResponseOf<Name>> {
    return (await this.#send(name, call, 'application/json')).json() as Promise<ResponseOf<Name>>;
  }

  /** Leaving the loop early closes the connection, which does not stop a run. */
  async *stream<Name extends StreamName>(name: Name, call: Call<Name> = {}): AsyncGenerator<EventOf<Name>, void> {
    const dead = new AbortController();
    const signal = AbortSignal.any(call.signal ? [call.signal, dead.signal] : [dead.signal]);
    const { body } = await unlessSilent(() => this.#send(name, { ...call, signal }, 'text/event-stream'), dead);
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const messages: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => messages.push(message) });
    const read = (): Promise<string | undefined> => unlessSilent(async () => (await reader?.read())?.value, dead);
    let isOver = false;
    try {
      while (!isOver) {
        const chunk = await read();
        if (chunk === undefined) throw new Error('The stream closed before its last event.');
        parser.feed(chunk);
        for (const { event, data: json } of messages.splice(0)) {
          const data = JSON.parse(json);
          if (event === 'error') throw new ApiError(data.status, data.detail);
          isOver ||= event === 'run_finished' || event === 'ended';
          yield { event, data } as EventOf<Name>;
        }
      }
    } finally {
      // Cancelling before the body's end would close a connection that the next request can use.
      (isOver ? read() : Promise.resolve()).then(() => reader?.cancel()).catch(() => {});
    }
  }

  async #send<Name extends RouteName>(name: Name, call: Call<Name>, accept: string): Promise<Response> {
    const [method, pattern] = name.split(' ') as [string, string];
    const params: Record<string, string> = call.params ?? {};
    const path = pattern.replace(/{(\w+)}/g, (_, param: string) => encodeURIComponent(params[param] ?? ''));
    const given = Object.entries(call.query ?? {}).filter(([, value]) => value !== undefined);
    const query = `${new URLSearchParams(given.map(([key, value]): [string, string] => [key, `${value}`]))}`;
    const headers = new Headers({ accept });
    // `Headers` would refuse it too, but with the key in its message.
    if (/\p{Cc}/u.test(this.#key ?? '')) throw new Error('The key holds a line break or a control character.');
    if (this.#key) headers.set('authorization', `Bearer ${this.#key}`);
    if (call.revision !== undefined) headers.set('if-match', `"${call.revision}"`);
    if (call.idempotencyKey) headers.set('idempotency-key', call.idempotencyKey);
    if (call.body) headers.set('content-type', 'application/json');
    const response = await fetch(`${this.#url}${path}${query && `?${query}`}`, {
      method,
      headers,
      body: call.body && JSON.stringify(call.body),
      signal: call.signal,
    });
    if (!response.ok) throw await refusal(response);
    return response;
  }
}
