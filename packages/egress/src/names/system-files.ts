// What the system's resolver reads besides DNS: the hosts file, and the search domains of resolv.conf.
import type { LookupAddress } from 'node:dns';
import { readFileSync, statSync } from 'node:fs';
import { isIP } from 'node:net';

export interface SearchRules {
  domains: string[];
  /** A name with at least this many dots is first tried as it is. */
  ndots: number;
}

function linesOfWords(text: string): string[][] {
  return text.split('\n').map(
    (line) =>
      line
        .replace(/[#;].*/, '')
        .toLowerCase()
        .match(/\S+/g) ?? [],
  );
}

export function parseHosts(text: string): Map<string, LookupAddress[]> {
  const hosts = new Map<string, LookupAddress[]>();
  for (const [address = '', ...names] of linesOfWords(text)) {
    const family = isIP(address);
    if (family === 0) continue;
    for (const name of names) hosts.set(name, [...(hosts.get(name) ?? []), { address, family }]);
  }
  return hosts;
}

export function parseSearchRules(text: string): SearchRules {
  const rules: SearchRules = { domains: [], ndots: 1 };
  for (const [keyword, ...values] of linesOfWords(text)) {
    if (keyword === 'search' || keyword === 'domain') rules.domains = values.filter((domain) => domain !== '.');
    const ndots = keyword === 'options' ? values.findLast((option) => /^ndots:\d+$/.test(option)) : undefined;
    if (ndots) rules.ndots = Number(ndots.slice('ndots:'.length));
  }
  return rules;
}

/** The names to ask DNS for, in order. */
export function namesToTry(hostname: string, { domains, ndots }: SearchRules): string[] {
  if (hostname.endsWith('.')) return [hostname];
  const searched = domains.map((domain) => `${hostname}.${domain}`);
  return hostname.split('.').length > ndots ? [hostname, ...searched] : [...searched, hostname];
}

/** Returns a file as `parse` reads it, and reads it again when it changes. One that cannot be read is empty. */
export function currentFile<Parsed>(path: string, parse: (text: string) => Parsed): () => Parsed {
  let cached: { stamp: string; parsed: Parsed } | undefined;
  return () => {
    try {
      const { mtimeMs, size } = statSync(path);
      const stamp = `${mtimeMs} ${size}`;
      if (cached?.stamp !== stamp) cached = { stamp, parsed: parse(readFileSync(path, 'utf8')) };
      return cached.parsed;
    } catch {
      return parse('');
    }
  };
}
