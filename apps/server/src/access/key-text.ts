import { hash, randomBytes } from 'node:crypto';

export function newKey(): string {
  return `ot_${randomBytes(32).toString('base64url')}`;
}

/** A key is long and random, so a fast hash protects it as well as a slow one would. */
export function hashKey(key: string): string {
  return hash('sha256', key);
}
