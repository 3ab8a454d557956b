declare global {
  /** The answers, by path, to the requests that `early.js` made. One that failed is `null`. */
  var earlyReads: Map<string, Promise<unknown>>;
}

/** Returns the early response for a path, once. Otherwise it calls `read`. */
export async function earlyOr<Answer>(path: string, read: () => Promise<Answer>): Promise<Answer> {
  const early = earlyReads.get(path);
  earlyReads.delete(path);
  return ((await early) as Answer | null | undefined) ?? read();
}
