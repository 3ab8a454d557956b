import type { Issue } from '@optree/tree';

/** An issue's message as it reads under the field `outer`, which it then need not name. */
export function issueText({ message, field, fixes }: Issue, outer: string): string {
  // A button offers the suggestion.
  const text = fixes?.length ? message.replace(/ Did you mean \{\{.*?\}\}\?/, '') : message;
  if (!field || !text.startsWith(field)) return text;
  const rest = text.slice(field.length).replace(/^:? /, '');
  const inner = field.slice(outer.length + 1);
  if (inner) return `${inner} ${rest}`;
  if (/^(?:and|or) /.test(rest)) return text.replaceAll('config.', '');
  const sentence = rest.replace(/^is /, '');
  return /^[a-z]+[.,]? /.test(sentence) ? sentence.charAt(0).toUpperCase() + sentence.slice(1) : sentence;
}
