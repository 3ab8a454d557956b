import {
  getIn,
  isJsonObject,
  type Json,
  Meter,
  nearest,
  OperationError,
  type Published,
  STORES,
  type Store,
} from '@optree/tree';
import { pathsInto } from './masking/origins.ts';
import { KEPT_ANSWER, TOLD_ANSWER } from './masking/views.ts';
import type { PlannedField } from './plan.ts';
import type { MarkedEntry, RunContext } from './run-context.ts';

const LISTED_KEYS = 12;

/** Says where the path left the result, and what is there instead. */
function hintFor(result: Json, segments: readonly string[]): string {
  const found = segments.findIndex((_, index) => getIn(result, segments.slice(0, index + 1)) === undefined);
  if (found < 0) return 'Publish only what is always there, or use on_error "continue" and test that it exists.';
  const parent = getIn(result, segments.slice(0, found));
  const place = found === 0 ? 'The result' : segments.slice(0, found).join('.');
  if (Array.isArray(parent)) return `${place} is a list of ${parent.length}, indexed from 0.`;
  if (!isJsonObject(parent))
    return `${place} is ${parent === null ? 'null' : `a ${typeof parent}`}, with nothing inside.`;
  const keys = Object.keys(parent);
  const meant = nearest(segments[found] as string, keys);
  if (meant !== undefined) return `Did you mean ${segments.with(found, meant).join('.')}?`;
  return keys.length === 0
    ? `${place} is empty.`
    : `${place} has these keys: ${keys.slice(0, LISTED_KEYS).join(', ')}.`;
}

/** Hides the values that are sensitive, or that the tree sends as credentials. */
export function hidePublished({ masker, origins }: RunContext, fields: readonly PlannedField[], result: Json): void {
  for (const { sensitive, segments, store, key } of fields) {
    for (const inside of sensitive ? [[]] : pathsInto(origins, store, key))
      masker.hideAt(result, [...segments, ...inside]);
  }
}

/** Writes all of an operation's fields, or none. */
export function publish(run: RunContext, fields: readonly PlannedField[], result: Json): Published[] {
  hidePublished(run, fields, result);
  const entries: Record<Store, Map<string, MarkedEntry>> = { tooldata: new Map(), userdata: new Map() };
  const published = fields.map(({ path, segments, store, key }): Published => {
    const value = getIn(result, segments);
    if (value === undefined || value === null) {
      const error = new OperationError('publish_path_empty', { path, found: value === null ? 'null' : 'missing' });
      error.hint = hintFor(result, segments);
      throw error;
    }
    const meter = new Meter();
    run.resolve(() => meter.measure(value), meter);
    const [told = null, kept = null] = [TOLD_ANSWER, KEPT_ANSWER].map((view) =>
      run.masker.valueAt(result, segments, view),
    );
    entries[store].set(key, run.entry(store, key, value, meter.bytes, { told, kept }));
    return { store, key, value: told };
  });
  for (const store of STORES) if (entries[store].size > 0) run.stores[store].expect([...entries[store].values()]);
  for (const store of STORES) for (const entry of entries[store].values()) run.write(store, entry);
  return published;
}
