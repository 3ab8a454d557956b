// What stands in a masked value's place.
import type { Secret } from '@optree/tree';
import type { Match } from './needles.ts';

export const HIDDEN = '[hidden]';
const LABEL = /\[(?:hidden|secret:(\w+))\]/g;

export function labelOf({ name }: Pick<Secret, 'name'>): string {
  return `[secret:${name}]`;
}

/** Replaces each match. The labels that the text has already stay whole, so that masking twice changes nothing. */
export function withLabels(
  text: string,
  matches: Match[],
  workspace: ReadonlyMap<string, Secret>,
  named: readonly Secret[],
): string {
  const inLabel = text.includes('[') ? new Uint8Array(text.length) : undefined;
  for (const { 0: label, 1: name, index } of inLabel ? text.matchAll(LABEL) : []) {
    const isOurs = !name || workspace.has(name) || named.some((secret) => secret.name === name);
    if (isOurs) inLabel?.fill(1, index, index + label.length);
  }
  // Of two names for one value, the tool's own is the one that its author knows.
  const rank = ({ needle: { secret } }: Match): number => (secret ? 1 + Number(named.includes(secret)) : 0);
  matches.sort((a, b) => a.start - b.start || b.end - a.end || rank(b) - rank(a));
  let masked = '';
  let done = 0;
  for (const { start, end, needle } of matches) {
    if (end <= done || inLabel?.subarray(start, end).every(Boolean)) continue;
    masked += text.slice(done, Math.max(start, done)) + needle.label;
    done = end;
  }
  return masked + text.slice(done);
}
