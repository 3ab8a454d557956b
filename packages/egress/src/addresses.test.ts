import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isPublicAddress } from './addresses.ts';

const words = (text: string) => text.trim().split(/\s+/);

// The first and last address of each block.
it.each(
  words(`
  0.0.0.0 0.255.255.255 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.0 127.255.255.255 168.63.129.16
  169.254.0.0 169.254.169.254 169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.0 192.0.0.255 192.0.2.0 192.0.2.255
  192.31.196.0 192.31.196.255 192.52.193.0 192.52.193.255 192.88.99.0 192.88.99.255 192.168.0.0 192.168.255.255
  192.175.48.0 192.175.48.255 198.18.0.0 198.19.255.255 198.51.100.0 198.51.100.255 203.0.113.0 203.0.113.255
  224.0.0.0 239.255.255.255 240.0.0.0 255.255.255.255
  :: ::1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a9fe:a9fe ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::808:808 100:: 100:0:0:1::
  1fff:ffff:: 2001:: 2001:0:4136:e378:8000:63bf:3fff:fdd2 2001:2:: 2001:20:: 2001:1ff:ffff:: 2001:db8:: 2001:db8:ffff::
  2002:7f00:1:: 2002:c0a8:101::1 2620:4f:8000:: 3ffe:: 3fff:: 3fff:fff:: 4000:: 5f00:: fc00:: fd00:ec2::254 fdff::
  fe80:: fe80::1%eth0 febf:: fec0:: ff00:: ff02::1 FFFF::`),
)('closes %s', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

// The addresses on either side of those blocks.
it.each(
  words(`
  1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 169.253.255.255 169.255.0.0
  172.15.255.255 172.32.0.0 191.255.255.255 192.0.1.0 192.0.3.0 192.88.98.255 192.88.100.0 192.167.255.255 192.169.0.0
  198.17.255.255 198.20.0.0 198.51.99.255 198.51.101.0 203.0.112.255 203.0.114.0 223.255.255.255
  2000:: 2001:200:: 2001:db7:ffff:: 2001:db9:: 2003:: 2620:4f:8001:: 3fff:1000::`),
)('opens %s', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

it.each(['', 'shop.example', '1.1', '0x1010101', '010.0.0.1', '1.1.1.256'])(
  'closes "%s", which is no address',
  (text) => {
    expect(isPublicAddress(text)).toBe(false);
  },
);

it('judges an IPv6 form by the IPv4 address that it leads to', async () => {
  await fc.assert(
    fc.property(fc.ipV4(), (v4) => {
      const hex = Buffer.from(v4.split('.').map(Number)).toString('hex').replace(/..../, '$&:');
      const forms = [`::ffff:${v4}`, `::ffff:${hex}`, `64:ff9b::${hex}`, `2002:${hex}::1`];
      expect(forms.map(isPublicAddress)).toEqual(forms.map(() => isPublicAddress(v4)));
    }),
    { numRuns: 1000 },
  );
});
