import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';

/** Gives every address of a name. */
export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

export class ClosedAddressError extends Error {}

/** IPv4 comes first: a route to IPv6 that leads nowhere is common, and would delay every new connection. */
export function systemResolver(hostname: string): Promise<LookupAddress[]> {
  return lookup(hostname, { all: true, order: 'ipv4first' });
}

/** A socket's `lookup`. The socket dials only what this returns, so a name cannot change its answer after the check. */
export function checkedLookup(resolve: Resolver, mayDial: (address: string) => boolean): LookupFunction {
  return (hostname, { all }, callback) => {
    resolve(hostname).then(
      (addresses) => {
        const [first] = addresses;
        if (!first) callback(Object.assign(new Error('no address'), { code: 'ENOTFOUND' }), []);
        else if (!addresses.every(({ address }) => mayDial(address))) callback(new ClosedAddressError(), []);
        else if (all) callback(null, addresses);
        else callback(null, first.address, first.family);
      },
      (error: Error) => callback(error, []),
    );
  };
}
