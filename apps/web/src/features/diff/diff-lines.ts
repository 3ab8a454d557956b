import type { Json } from '@optree/tree';
import { diffArrays } from 'diff';
import type { FieldChange } from './fields.ts';
import { sharedEnds, similarity } from './sequences.ts';

const CONTEXT = 3;
/** Past this many edits the search gets slow, and the text is as good as rewritten. */
const MOST_EDITS = 1000;
const WORD = /[\p{L}\p{M}\p{N}_]+|./gsu;

export type DiffLine =
  | {
      type: 'added' | 'removed' | 'same';
      /** In the later text, or for a removed line, in the earlier. */
      number: number;
      text: string;
      /** The part that differs from the line that it replaces. */
      edit?: [from: number, to: number];
    }
  | { type: 'skipped'; count: number };
type TextLine = Exclude<DiffLine, { type: 'skipped' }>;

function linesOf(value: Json | undefined, isText: boolean): string[] {
  if (value === undefined) return [];
  return (isText ? `${value}` : JSON.stringify(value, null, 2)).split('\n');
}

function markEdit(old: TextLine, now: TextLine): void {
  if (similarity(old.text, now.text) < 0.4) return;
  const words = old.text.match(WORD) ?? [];
  const { start, end } = sharedEnds(words, now.text.match(WORD) ?? []);
  const from = words.slice(0, start).join('').length;
  const tail = words.slice(words.length - end).join('').length;
  for (const line of [old, now]) line.edit = [from, line.text.length - tail];
}

function folded(lines: TextLine[], isFirst: boolean, isLast: boolean): DiffLine[] {
  const [head, tail] = [isFirst ? 0 : CONTEXT, isLast ? 0 : CONTEXT];
  const count = lines.length - head - tail;
  if (count < 2) return lines;
  return [...lines.slice(0, head), { type: 'skipped', count }, ...lines.slice(head + count)];
}

/** A field's change line by line, with long unchanged stretches folded. */
export function diffLines({ before, after }: FieldChange): DiffLine[] {
  // Beside a number or an object a text keeps its quotes, so that "5" and 5 differ.
  const isText = [before, after].every((value) => value === undefined || typeof value === 'string');
  const [olds, news] = [linesOf(before, isText), linesOf(after, isText)];
  // A text's closing line break is shown only if it is what changed.
  if ([olds, news].every((lines) => !lines.at(-1) && lines.length !== 1)) for (const lines of [olds, news]) lines.pop();
  const parts = diffArrays(olds, news, { maxEditLength: MOST_EDITS }) ?? [
    { value: olds, added: false, removed: true },
    { value: news, added: true, removed: false },
  ];
  let [oldNumber, newNumber] = [0, 0];
  let previous: TextLine[] = [];
  return parts.flatMap(({ value, added, removed }, index) => {
    const type = added ? 'added' : removed ? 'removed' : 'same';
    const lines = value.map((text): TextLine => {
      if (!added) oldNumber++;
      if (!removed) newNumber++;
      return { type, number: removed ? oldNumber : newNumber, text };
    });
    if (added && previous[0]?.type === 'removed' && previous.length === lines.length) {
      for (const [at, line] of lines.entries()) markEdit(previous[at] as TextLine, line);
    }
    previous = lines;
    return type === 'same' ? folded(lines, index === 0, index === parts.length - 1) : lines;
  });
}
