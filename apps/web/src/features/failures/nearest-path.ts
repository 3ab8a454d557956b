import { EVERY, formatPath, type Json, nearest, type PathStep, parsePath, type ValuePath, valueAt } from '@optree/tree';

const INDEX = /^\d+$/;

/** How much two keys differ, from 0 for equal keys to 1 for unrelated ones. */
function keyDistance(wanted: PathStep, key: PathStep): number {
  if (wanted === key) return 0;
  if (wanted === EVERY || key === EVERY || INDEX.test(wanted) || INDEX.test(key)) return 1;
  if (nearest(wanted, [key]) !== undefined) return 0.4;
  const [shorter = '', longer = ''] = [wanted, key]
    .map((name) => name.toLowerCase())
    .sort((a, b) => a.length - b.length);
  return shorter.length > 2 && (longer.endsWith(shorter) || longer.startsWith(shorter)) ? 0.8 : 1;
}

/** Whether the path is right, and its list is just too short this time. */
function isPastListEnd(result: Json, segments: ValuePath): boolean {
  const lost = segments.findIndex((_, at) => valueAt(result, segments.slice(0, at + 1)) === undefined);
  return lost >= 0 && Array.isArray(valueAt(result, segments.slice(0, lost))) && INDEX.test(segments[lost] ?? '');
}

/** Of the paths that end in a key like the missed one, the one that is the fewest changes of segment away. */
export function nearestPath(result: Json, missed: string): string | undefined {
  // `items[0]` is how other languages write `items.0`.
  const wanted = parsePath(missed.replaceAll(/\[(\d+|\*)\]/g, '.$1'));
  if (valueAt(result, parsePath(missed)) !== undefined || isPastListEnd(result, wanted)) return undefined;
  const costsByKey = new Map<PathStep, number[]>();
  let best: { path: ValuePath; cost: number } | undefined;

  // `above` is the last row of the edit distance's table, between the path so far and each start of the missed one.
  function visit(value: Json, prefix: ValuePath, above: number[]): void {
    if (typeof value !== 'object' || value === null) return;
    const wantsEvery = Array.isArray(value) && wanted.includes(EVERY);
    for (const [name, child] of Object.entries(value)) {
      if (child === null) continue;
      const key = wantsEvery ? EVERY : name;
      const costs = costsByKey.get(key) ?? wanted.map((segment) => keyDistance(segment, key));
      costsByKey.set(key, costs);
      const row = [(above[0] as number) + 1];
      costs.forEach((cost, at) => {
        row.push(Math.min((above[at] as number) + cost * 2, (above[at + 1] as number) + 1, (row[at] as number) + 1));
      });
      // The last segment weighs most, since the same key elsewhere is likelier than a different key nearby.
      const last = costs.at(-1) as number;
      const cost = (above.at(-2) as number) + last * 6;
      if (last < 1 && cost < (best?.cost ?? Infinity)) best = { path: [...prefix, key], cost };
      visit(child, [...prefix, key], row);
    }
  }

  visit(
    result,
    [],
    Array.from({ length: wanted.length + 1 }, (_, at) => at),
  );
  return best && formatPath(best.path);
}
