import { forEachLeaf, getIn, type Json } from './json.ts';
import { KINDS } from './kinds/index.ts';
import type { Operation } from './operation.ts';
import { parseTemplate, type TemplatePart, type Token } from './template.ts';

/** A token, and the dotted field that holds it, such as `config.headers.Accept`. */
export type Read = Token & { field: string };

/** Every part of every templated field. It trusts nothing of the config's shape. */
export function templatePartsOf(operation: Operation): (TemplatePart & { field: string })[] {
  const parts: (TemplatePart & { field: string })[] = [];
  for (const name of Object.keys(KINDS[operation.kind].templates)) {
    forEachLeaf(getIn(operation.config as Json, [name]), (leaf, path) => {
      if (typeof leaf !== 'string' || !leaf.includes('{{')) return;
      const field = ['config', name, ...path].join('.');
      for (const part of parseTemplate(leaf)) parts.push({ ...part, field });
    });
  }
  return parts;
}

/** The tokens that an operation reads. A script's reads are in its `ScriptFacts`. */
export function readsOf(operation: Operation): Read[] {
  return templatePartsOf(operation).filter((part) => part.type === 'token');
}
