import type { Issue } from '@optree/tree';

const LABELS: Record<string, string> = { url: 'URL', source_ts: 'Script', json_schema: 'Arguments' };

/** An issue in one line, with its field in plain words. A script's line says where it is by itself. */
export function problemText({ message, field, line }: Issue): string {
  const named = field && message.startsWith(field) ? field : '';
  const rest = message.slice(named.length).replaceAll('config.', '');
  if (line !== undefined) return `Line ${line}: ${rest.replace(/^:? /, '')}`;
  const [name = '', ...inner] = named.replace(/^config\./, '').split('.');
  const label = LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
  return [label, ...inner].join(' ') + rest;
}
