import { hash } from 'node:crypto';

const EMPTY = new Set(['null', 'false', '""', '[]', '{}']);

/** A hash that is equal for drafts that publish the same. It ignores saved tests, empty fields and field order. */
export function fingerprint(draft: object): string {
  const fields = Object.entries(draft)
    .filter(([field]) => field !== 'tests')
    .map(([field, value]) => [field, JSON.stringify(value ?? null)] as const)
    .filter(([, json]) => !EMPTY.has(json))
    .map(([field, json]) => `${field}:${json}`);
  return hash('sha256', fields.sort().join(), 'base64url');
}
