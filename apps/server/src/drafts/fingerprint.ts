import { hash } from 'node:crypto';

const EMPTY = new Set(['null', 'false', '""', '[]', '{}']);

/** Equal for two drafts that would publish the same: saved tests, the order of fields and empty fields aside. */
export function fingerprint(draft: object): string {
  const fields = Object.entries(draft)
    .filter(([field]) => field !== 'tests')
    .map(([field, value]) => [field, JSON.stringify(value ?? null)] as const)
    .filter(([, json]) => !EMPTY.has(json))
    .map(([field, json]) => `${field}:${json}`);
  return hash('sha256', fields.sort().join(), 'base64url');
}
