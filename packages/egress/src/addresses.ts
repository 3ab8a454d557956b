import ipaddr from 'ipaddr.js';

/** IPv4 blocks that are not the public internet. */
const CLOSED_V4 = [
  '0.0.0.0/8', // unspecified, "this network"
  '10.0.0.0/8', // private
  '100.64.0.0/10', // carrier-grade NAT
  '127.0.0.0/8', // loopback
  '168.63.129.16/32', // Azure's host agent, which looks public
  '169.254.0.0/16', // link-local, cloud metadata
  '172.16.0.0/12', // private
  '192.0.0.0/24', // protocol assignments
  '192.0.2.0/24', // documentation
  '192.31.196.0/24', // AS112
  '192.52.193.0/24', // multicast tunnels
  '192.88.99.0/24', // 6to4 relays
  '192.168.0.0/16', // private
  '192.175.48.0/24', // AS112
  '198.18.0.0/15', // benchmarking
  '198.51.100.0/24', // documentation
  '203.0.113.0/24', // documentation
  '224.0.0.0/4', // multicast
  '240.0.0.0/4', // reserved, broadcast
].map((block) => ipaddr.IPv4.parseCIDR(block));

/** Loopback, unspecified, unique-local, link-local, multicast and all unassigned space lie outside it. */
const GLOBAL_V6 = ipaddr.IPv6.parseCIDR('2000::/3');

const CLOSED_V6 = [
  '2001::/23', // protocol assignments: Teredo, benchmarking, ORCHID
  '2001:db8::/32', // documentation
  '2620:4f:8000::/48', // AS112
  '3ffe::/16', // the former 6bone
  '3fff::/20', // documentation
].map((block) => ipaddr.IPv6.parseCIDR(block));

/** IPv6 blocks that lead to the IPv4 address in the four bytes after their prefix. */
const CARRYING_V4 = [
  '::ffff:0:0/96', // mapped
  '64:ff9b::/96', // NAT64
  '2002::/16', // 6to4
].map((block) => ipaddr.IPv6.parseCIDR(block));

/** Whether an IP address is on the public internet. Text that is no address is not. */
export function isPublicAddress(text: string): boolean {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return isPublicV4(ipaddr.IPv4.parse(text));
  return ipaddr.IPv6.isValid(text) && isPublicV6(ipaddr.IPv6.parse(text));
}

function isPublicV4(address: ipaddr.IPv4): boolean {
  return !CLOSED_V4.some((block) => address.match(block));
}

function isPublicV6(address: ipaddr.IPv6): boolean {
  const carrier = CARRYING_V4.find((block) => address.match(block));
  if (!carrier) return address.match(GLOBAL_V6) && !CLOSED_V6.some((block) => address.match(block));
  const start = carrier[1] / 8;
  return isPublicV4(new ipaddr.IPv4(address.toByteArray().slice(start, start + 4)));
}
