// Reads from the environment what a server would supply, for a run without a server.
import type { Secrets } from '@optree/runtime';
import { canonicalHostPort, readSettings } from '@optree/server/settings';
import { LIMITS } from '@optree/tree';

export function secretVariable(name: string): string {
  return `OPTREE_SECRET_${name}`;
}

/** An empty variable counts as unset, which is how CI passes a secret that it lacks. */
export function readSecrets(names: readonly string[]): Secrets {
  const { min, max } = LIMITS.secretLength;
  const entries = names.flatMap((name) => {
    const value = process.env[secretVariable(name)];
    if (!value) return [];
    if (value.length < min || value.length > max) {
      throw new Error(`${secretVariable(name)} must be ${min} to ${max} characters long.`);
    }
    return [[name, { name, value, hosts: [] }] as const];
  });
  return new Map(entries);
}

export function readAllowedHosts(): Set<string> {
  const { allowHosts } = readSettings({ OPTREE_ALLOW_HOSTS: process.env.OPTREE_ALLOW_HOSTS });
  return new Set(allowHosts.map(canonicalHostPort));
}
