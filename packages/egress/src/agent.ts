import type { LookupFunction } from 'node:net';
import { Agent, type Dispatcher } from 'undici';

/** Only ends an attempt that its request has long given up on. */
const CONNECT_TIMEOUT_MS = 60_000;
/** How long one of a name's addresses gets before it is dropped for the next. Node's 250 ms is too short for a far API. */
const ADDRESS_TIMEOUT_MS = 2000;
const MAX_HEADER_BYTES = 64 * 1024;

/** A keep-alive connection pool that leaves the timing of a request to its `Exchange`. */
export function createAgent(lookup: LookupFunction): Dispatcher {
  return new Agent({
    allowH2: false,
    headersTimeout: 0,
    bodyTimeout: 0,
    maxHeaderSize: MAX_HEADER_BYTES,
    connect: { lookup, timeout: CONNECT_TIMEOUT_MS, autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT_MS },
  });
}
