import { setTimeout as sleep } from 'node:timers/promises';

/** Runs `work` at an interval, never twice at once. The returned function stops it after the current round. */
export function every(
  ms: number,
  work: (stopped: AbortSignal) => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  async function loop({ signal }: AbortController): Promise<void> {
    while (await sleep(ms, true, { signal, ref: false }).catch(() => false)) await work(signal).catch(onError);
  }
  const looping = loop(stop);
  return () => {
    stop.abort();
    return looping;
  };
}
