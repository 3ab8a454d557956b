export { isPublicAddress } from './addresses.ts';
export { Egress, type EgressOptions } from './egress.ts';
