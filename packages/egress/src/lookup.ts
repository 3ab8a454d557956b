import type { LookupFunction } from 'node:net';
import type { Resolver } from './names/resolver.ts';

export class ClosedAddressError extends Error {}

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
