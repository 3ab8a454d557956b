import type { Queries } from '../store/index.ts';

export interface Retention {
  maxAgeMs: number;
  maxBytes: number;
}

/** A conversation may go on with an agent or a tool that has since been deleted. */
const ORPHAN_GRACE_MS = 24 * 60 * 60 * 1000;

/** Deletes what is too old or over the cap, a little at a time so that other writes get their turn. */
export async function prune(store: Queries, { maxAgeMs, maxBytes }: Retention, stopped?: AbortSignal): Promise<void> {
  const before = Date.now() - maxAgeMs;
  while (!stopped?.aborted && (await store.runs.pruneSome(before, maxBytes)));
  while (!stopped?.aborted && (await store.conversations.pruneSome(before)));
  await store.runs.pruneVersions(before - ORPHAN_GRACE_MS);
}
