import { type Issue, wordIssue } from '@optree/tree';

const LABELS: Record<string, string> = { url: 'URL', source_ts: 'Script', json_schema: 'Arguments' };

/** An issue in one line, with its field in plain words. A script's line says where it is by itself. */
export function problemText(issue: Issue): string {
  if (issue.line !== undefined) return `Line ${issue.line}: ${wordIssue(issue, '')}`;
  const [name = '', ...inner] = (issue.field ?? '').replace(/^config\./, '').split('.');
  const label = LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
  return wordIssue(issue, [label, ...inner].join(' '));
}
