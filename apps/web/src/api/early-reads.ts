declare global {
  /** The answers, by path, to the requests that `early.js` made. One that failed is `null`. */
  var earlyReads: Map<string, Promise<unknown>>;
}

/** The page's early answer for a path, which is good for one use. Failing that, what `read` gives. */
export async function earlyOr<Answer>(path: string, read: () => Promise<Answer>): Promise<Answer> {
  const early = earlyReads.get(path);
  earlyReads.delete(path);
  return ((await early) as Answer | null | undefined) ?? read();
}
