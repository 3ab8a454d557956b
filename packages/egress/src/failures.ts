import { OperationError } from '@optree/tree';
import { ClosedAddressError } from './lookup.ts';
import type { Target } from './target.ts';

const CLOSED_EARLY = 'it closed the connection before its answer was complete';
const NO_ROUTE = 'there is no route to it';
const BAD_HANDSHAKE = 'the TLS handshake failed';
const SELF_SIGNED = 'its TLS certificate is self-signed';

const REASONS: Record<string, string> = {
  ENOTFOUND: 'its name was not found in DNS',
  EAI_AGAIN: 'DNS did not answer for its name',
  ECONNREFUSED: 'it refused the connection',
  ECONNRESET: CLOSED_EARLY,
  EPIPE: CLOSED_EARLY,
  ETIMEDOUT: 'it did not accept a connection in time',
  EHOSTUNREACH: NO_ROUTE,
  ENETUNREACH: NO_ROUTE,
  EPROTO: BAD_HANDSHAKE,
  CERT_HAS_EXPIRED: 'its TLS certificate has expired',
  DEPTH_ZERO_SELF_SIGNED_CERT: SELF_SIGNED,
  SELF_SIGNED_CERT_IN_CHAIN: SELF_SIGNED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: 'its TLS certificate is not signed by a trusted authority',
  ERR_TLS_CERT_ALTNAME_INVALID: 'its TLS certificate is for another name',
};

export function refusal({ hostname, hostPort }: Target): OperationError {
  return new OperationError('host_not_allowed', { hostname, host: hostPort });
}

export function cancelled(): OperationError {
  return new OperationError('request_cancelled');
}

export function timedOut({ hostname, hostPort }: Target, timeoutMs: number, wasLookingUp: boolean): OperationError {
  const params = { host: hostPort, timeout_ms: timeoutMs };
  return wasLookingUp
    ? new OperationError('lookup_timeout', { ...params, hostname })
    : new OperationError('request_timeout', params);
}

/** Says in plain words why an exchange broke off. `sent` is whether any of the request can have reached the API. */
export function explainFailure(error: NodeJS.ErrnoException, target: Target, sent: boolean): OperationError {
  if (error instanceof OperationError) return error;
  if (error instanceof ClosedAddressError) return refusal(target);
  const { code = '', message } = error;
  const host = target.hostPort;
  if (code === 'HPE_HEADER_OVERFLOW') return new OperationError('response_headers_too_large', { host });
  if (code.startsWith('HPE_')) return new OperationError('response_not_http', { host });
  const reason = REASONS[code] ?? (code.startsWith('ERR_SSL_') ? BAD_HANDSHAKE : message || code);
  return new OperationError('unreachable', { host, reason, sent });
}
