import type { IncomingMessage, ServerResponse } from 'node:http';
import type { BodyOf, EventOf, ParamsOf, QueryOf, ResponseOf, Role, RouteName, Session } from '@optree/client';
import { MAX_IDEMPOTENCY_KEY, type ROUTES } from '@optree/client/api';
import { type JsonPath, shapeIssues } from '@optree/tree';
import type * as z from 'zod';
import { HttpError, refusal } from './errors.ts';
import type { EventSink } from './event-stream.ts';

type CallerOf<Access> = Access extends 'page' ? PageCaller : Access extends 'anyone' ? null : Caller;

/** A key, as an audit record names it. */
export interface Actor extends Session {
  keyId: string;
}

/** Who a request comes from. It is the first argument of every service method that a route calls. */
export interface Caller extends Actor {
  keyHash: string;
  /** The ids of the only agents that it reaches, or `null` if it has no such limit. */
  agents: readonly string[] | null;
  /** The host's span, under which the spans of this request's runs go. */
  trace?: { traceparent: string; tracestate?: string };
}

/** Tells who a request comes from, or throws a 401 or a 403. */
export interface Authenticator {
  admit(request: IncomingMessage, roles: readonly Role[], scoped?: boolean): Promise<Caller>;
  admitPage(request: IncomingMessage): string;
}

export interface PageCaller {
  conversationId: string;
}

/** Throws a 412 if the request has an `If-Match` that names another revision. */
export type ExpectRevision = (current: number) => void;

/** A request that has passed its route's checks. */
export interface ApiRequest<Name extends RouteName, Body = BodyOf<Name>> {
  caller: CallerOf<(typeof ROUTES)[Name]['access']>;
  params: ParamsOf<Name>;
  query: QueryOf<Name>;
  /** Exactly as it was sent. */
  body: Body;
  bigIntegers: readonly JsonPath[];
  /** Present if the caller asked for events. What the handler returns follows them as `run_finished`. */
  stream: EventSink<Exclude<EventOf<Name>, { event: 'run_finished' }>> | null;
  expectRevision: ExpectRevision;
  /** The status of a successful response. It starts as the route's default. */
  status: number;
  incoming: IncomingMessage;
  outgoing: ServerResponse;
}

export type Handler<Name extends RouteName, Body = BodyOf<Name>> = (
  request: ApiRequest<Name, Body>,
) => ResponseOf<Name> | Promise<ResponseOf<Name>>;

/** Returns the schema's copy of a value, or throws a 422. */
export function checkShape<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refusal('invalid_request', shapeIssues(schema, value));
  return parsed.data;
}

export function idempotencyKeyOf({ headers }: IncomingMessage): string | undefined {
  const key = headers['idempotency-key'] as string | undefined;
  if (key && key.length > MAX_IDEMPOTENCY_KEY) throw new HttpError('idempotency_key_too_long');
  return key;
}

export function checkRevision(ifMatch: string | undefined, current: number): void {
  if (ifMatch === undefined || ifMatch === '*') return;
  if (ifMatch.split(',').some((tag) => tag.trim().replace(/^W\/|"/g, '') === `${current}`)) return;
  throw new HttpError('stale_revision', { revision: current, if_match: ifMatch });
}
