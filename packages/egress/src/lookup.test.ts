import { isIP } from 'node:net';
import { expect, it } from 'vitest';
import { isPublicAddress } from './addresses.ts';
import { ClosedAddressError, checkedLookup } from './lookup.ts';

/** What a socket would be told. None is opened. */
function answerFor(addresses: string[], all: boolean) {
  const lookup = checkedLookup(
    async () => addresses.map((address) => ({ address, family: isIP(address) })),
    isPublicAddress,
  );
  return new Promise((resolve) => lookup('shop.example', { all }, (error, ...answer) => resolve(error ?? answer)));
}

it('hands the socket the addresses that it checked', async () => {
  expect(await answerFor(['11.0.0.1', '2003::1'], false)).toEqual(['11.0.0.1', 4]);
  expect(await answerFor(['2003::1'], true)).toEqual([[{ address: '2003::1', family: 6 }]]);
});

it.each([true, false])('refuses a name with any closed address (all: %s)', async (all) => {
  expect(await answerFor(['11.0.0.1', '::1'], all)).toBeInstanceOf(ClosedAddressError);
});

it('treats no address as an unknown name', async () => {
  expect(await answerFor([], true)).toMatchObject({ code: 'ENOTFOUND' });
});
