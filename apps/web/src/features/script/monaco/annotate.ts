// Adds a type to the handler's parameter for the type checker, and maps offsets between the two texts.
import { INPUT_TYPE } from '../input-type.ts';
import { handlerParameter } from './handler.ts';

export interface Annotated {
  text: string;
  /** From an offset in the source to one in `text`. */
  toText(offset: number): number;
  toSource(offset: number): number;
}

function insertionsFor(source: string): [at: number, text: string][] {
  const parameter = handlerParameter(source);
  if (!parameter || ['TypeAnnotation', 'Optional'].includes(parameter.nextSibling?.name ?? '')) return [];
  if (parameter.prevSibling) return [[parameter.to, `: ${INPUT_TYPE}`]];
  // An arrow function's lone parameter needs brackets to take a type.
  return [
    [parameter.from, '('],
    [parameter.to, `: ${INPUT_TYPE})`],
  ];
}

export function annotate(source: string): Annotated {
  const insertions = insertionsFor(source);
  return {
    text: insertions.reduceRight((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), source),
    toText: (offset) => insertions.reduce((moved, [at, { length }]) => moved + (offset > at ? length : 0), offset),
    toSource: (offset) =>
      insertions.reduce((moved, [at, { length }]) => (moved > at ? Math.max(at, moved - length) : moved), offset),
  };
}
