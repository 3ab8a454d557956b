import { type Issue, wordIssue } from '@optree/tree';
import { fieldWords } from '../../document/problem-text.ts';

/** An issue's sentence as it reads under the field `outer`, which it then need not name. */
export function issueText({ code, params, field, fixes }: Issue, outer: string): string {
  const inner = fieldWords(field ?? '', outer);
  // The suggestion is left out of the sentence if a button offers it.
  const text = wordIssue({ code, params: fixes?.length ? { ...params, meant: null } : params }, inner);
  // A name at the start, such as end_call or fetch(), keeps its case.
  return field && !inner ? text.replace(/^[a-z](?=[a-z]*[.,]?(?: |$))/, (letter) => letter.toUpperCase()) : text;
}
