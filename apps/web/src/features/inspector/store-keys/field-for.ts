import { type JsonPath, KEY, type PublishField } from '@optree/tree';

/** The publish field for a value in a result, under a key that is not `taken`. Nothing if no dotted path leads there. */
export function fieldFor(location: JsonPath, taken: ReadonlySet<string>): PublishField | undefined {
  const segments = location.map(String);
  if (segments.some((segment) => !segment || segment.includes('.'))) return undefined;
  const field = { path: segments.join('.'), store: 'tooldata' } as const;
  const endings = segments.map((_, index) =>
    segments
      .slice(-1 - index)
      .join('_')
      .replaceAll(/\W+/g, '_'),
  );
  let key = endings.find((ending) => KEY.test(ending) && /[^_]/.test(ending) && !taken.has(ending));
  const stem = endings.find((ending) => KEY.test(ending) && /[^_]/.test(ending)) ?? 'value';
  for (let number = 1; key === undefined; number++) {
    const numbered = number === 1 ? stem : `${stem}_${number}`;
    if (!taken.has(numbered)) key = numbered;
  }
  return key === segments.at(-1) ? field : { ...field, key };
}
