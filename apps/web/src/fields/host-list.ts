/** The hosts in what someone typed or pasted. A URL stands for its host, since that is what people have at hand. */
export function hostsIn(text: string): string[] {
  const hosts = text.split(/[\s,]+/).map((word) => word.replace(/^[a-z]+:\/\/|\/.*/gi, '').toLowerCase());
  return [...new Set(hosts.filter(Boolean))];
}

/** The `host:port` pair that a typed address stands for. A URL with no port has its scheme's. */
export function hostPortOf(text: string): string {
  const url = /^https?:\/\//i.test(text.trim()) && URL.parse(text.trim());
  if (!url) return text.trim().toLowerCase().replace(/\/.*/, '');
  return `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;
}
