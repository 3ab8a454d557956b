import type { IncomingHttpHeaders } from 'node:http';
import { type HttpResponse, OperationError } from '@optree/tree';
import type { Dispatcher } from 'undici';
import { decodeBody, maxWireBytes, tooLarge } from './body.ts';
import { cancelled, explainFailure } from './failures.ts';
import type { Target } from './target.ts';

/** Collects one answer. Its timer and its abort listener go as soon as it settles, so that nothing holds on to it. */
export class Exchange implements Dispatcher.DispatchHandler {
  readonly #outcome = Promise.withResolvers<HttpResponse>();
  readonly #target: Target;
  readonly #signal: AbortSignal;
  readonly #timer: NodeJS.Timeout;
  readonly #chunks: Buffer[] = [];
  #controller: Dispatcher.DispatchController | null = null;
  #failure: OperationError | null = null;
  #status = 0;
  #headers: Record<string, string> = {};
  #bytesLeft = 0;

  constructor(target: Target, timeoutMs: number, signal: AbortSignal) {
    this.#target = target;
    this.#signal = signal;
    this.#timer = setTimeout(() => {
      this.#fail(new OperationError('timeout', `the request to ${target.hostPort} timed out after ${timeoutMs}ms`));
    }, timeoutMs);
    signal.addEventListener('abort', this.#cancel);
  }

  get response(): Promise<HttpResponse> {
    return this.#outcome.promise;
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    // A request that was given up on while it was connecting must not be sent after all.
    if (this.#failure) controller.abort(this.#failure);
  }

  onResponseStart(_: Dispatcher.DispatchController, status: number, headers: IncomingHttpHeaders): void {
    for (const name in headers) {
      const value = headers[name];
      if (Array.isArray(value)) headers[name] = value.join(', ');
    }
    this.#status = status;
    this.#headers = headers as Record<string, string>;
    this.#bytesLeft = maxWireBytes(this.#headers);
  }

  onResponseData(_: Dispatcher.DispatchController, chunk: Buffer): void {
    this.#bytesLeft -= chunk.length;
    if (this.#bytesLeft < 0) this.#fail(tooLarge());
    else this.#chunks.push(chunk);
  }

  onResponseEnd(): void {
    this.#release();
    try {
      const text = decodeBody(Buffer.concat(this.#chunks), this.#headers);
      this.#outcome.resolve({ status: this.#status, headers: this.#headers, text });
    } catch (error) {
      this.#outcome.reject(error);
    }
  }

  onResponseError(_: Dispatcher.DispatchController, error: Error): void {
    this.#release();
    this.#outcome.reject(explainFailure(error, this.#target));
  }

  readonly #cancel = (): void => this.#fail(cancelled());

  #fail(failure: OperationError): void {
    this.#failure = failure;
    this.#release();
    this.#outcome.reject(failure);
    this.#controller?.abort(failure);
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#signal.removeEventListener('abort', this.#cancel);
  }
}
