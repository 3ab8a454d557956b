import { type Json, shorten } from '@optree/tree';
import type { ReactNode } from 'react';
import { LongText } from '../../ui/long-text.tsx';

const PREVIEW_LENGTH = 200;

/** The start of a value as JSON. Its cost does not grow with the value. */
export function preview(value: Json, room = PREVIEW_LENGTH): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value, room));
  if (typeof value !== 'object' || value === null) return `${value}`;
  const isList = Array.isArray(value);
  let text = '';
  for (const key of isList ? value.keys() : Object.keys(value)) {
    if (text) text += ', ';
    if (text.length >= room) {
      text += '…';
      break;
    }
    text += `${isList ? '' : `${key}: `}${preview((value as Record<string, Json>)[key] as Json, room - text.length - 1)}`;
  }
  return isList ? `[${text}]` : `{${text}}`;
}

const COLORS: Record<string, string> = { string: 'text-teal', number: 'text-orange', boolean: 'text-violet' };

/** A value in a line of text, coloured by its type. */
export function ValueText({ value, whole }: { value: Json; whole?: boolean }): ReactNode {
  return (
    <span className={`font-mono text-xs ${COLORS[typeof value] ?? 'text-faint'}`}>
      {whole && typeof value === 'string' ? <LongText text={value} /> : preview(value)}
    </span>
  );
}
