/** Says why no request can have a URL that matches this pattern. Gives `undefined` if one can. */
export function mockUrlProblem(url: string): string | undefined {
  if (url.includes('{{')) return 'A mock does not read templates. Put * where the value goes.';
  if (url !== url.trim()) return 'Remove the space at its start or end.';
  if (!/^(?:https?:\/\/|(?:https?:?\/?)?\*)/i.test(url))
    return 'Give the whole URL: start it with https://, or with * for any host.';
  return undefined;
}
