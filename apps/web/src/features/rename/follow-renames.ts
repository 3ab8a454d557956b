import { getIn, isJsonObject, type Json, type TestInput } from '@optree/tree';
import type { DocumentStore } from '../../document/document-store.ts';
import type { DraftStore } from '../../document/draft-store.ts';
import { renameValue } from './renamed.ts';

/** The old and the new name, if two schemas differ by the name of one argument. This also detects undo and redo. */
export function renamedArgument(before: Json | undefined, after: Json | undefined): [string, string] | undefined {
  const [old, now] = [getIn(before, ['properties']), getIn(after, ['properties'])];
  if (!isJsonObject(old) || !isJsonObject(now)) return undefined;
  const [from, ...otherLost] = Object.keys(old).filter((name) => !Object.hasOwn(now, name));
  const [to, ...otherNew] = Object.keys(now).filter((name) => !Object.hasOwn(old, name));
  if (from === undefined || to === undefined || otherLost.length + otherNew.length > 0) return undefined;
  return Object.keys(old).indexOf(from) === Object.keys(now).indexOf(to) ? [from, to] : undefined;
}

/** Keeps the test form's values with their arguments through a rename and its undo. Returns a stop function. */
export function followRenames(document: DocumentStore, input: DraftStore<TestInput>): () => void {
  return document.subscribe(({ tool }, before) => {
    const names =
      tool.json_schema !== before.tool.json_schema && renamedArgument(before.tool.json_schema, tool.json_schema);
    const values = input.getState().draft.arguments;
    if (names && values) input.update({ arguments: renameValue(values, ...names) });
  });
}
