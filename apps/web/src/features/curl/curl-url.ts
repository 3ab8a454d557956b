import { hasVariable } from '../shell/variables.ts';

const GLOB = /\\([[\]{}])|\{\{[^{}]*\}\}|\{([^{}[\]\\]+)\}|(\[(?:\d+-\d+|[a-z]-[a-z])(?::\d+)?\])/gi;

/** Without `--globoff`, curl reads brackets and braces as a set of URLs, unless a backslash comes before them. */
export function readGlob(url: string, notes: string[]): string {
  return url.replace(GLOB, (written, escaped, set, range) => {
    if (range || set?.includes(',')) {
      throw new Error('The brackets or braces in the URL make curl send several requests. Add --globoff to send one.');
    }
    if (set) notes.push('The braces in the URL are left out, as curl leaves them out. Add --globoff to keep them.');
    return escaped ?? set ?? written;
  });
}

/** curl resolves `.` and `..` before it sends a path. Optree sends a path as it is written. */
export function resolveDots(path: string): string {
  const [first = '', ...segments] = path.split('/');
  const kept: string[] = [];
  for (const segment of segments) {
    if (segment === '..') kept.pop();
    else if (segment !== '.') kept.push(segment);
  }
  if (/\/\.\.?$/.test(path)) kept.push('');
  return [first, ...kept].join('/');
}

interface UrlParts {
  origin: string;
  userInfo?: string;
  path: string;
  /** Without its `?`. */
  query?: string;
}

/** Leaves out the fragment, which is never sent. A variable that opens the URL is taken to hold the scheme too. */
export function splitUrl(url: string, defaultScheme: string): UrlParts {
  const parts = /^(\w+:\/\/)?(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/.exec(url.trim()) as RegExpExecArray;
  const [, scheme, userInfo, host = '', path = '', query] = parts;
  const implied = hasVariable(host.charAt(0)) ? '' : `${defaultScheme}://`;
  return { origin: (scheme ?? implied) + host, userInfo, path, query };
}
