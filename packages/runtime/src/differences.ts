import { type Difference, getIn, isJsonObject, type Json, plural, shorten } from '@optree/tree';

const SHOWN_LENGTH = 200;

function show(value: Json | undefined): string {
  return value === undefined ? 'missing' : shorten(JSON.stringify(value), SHOWN_LENGTH);
}

/** Objects match on the keys given, arrays item by item and in length. One difference for each value that does not. */
export function differences(expected: Json, actual: Json | undefined, path = ''): Difference[] {
  const inside = (key: string | number, child: Json): Difference[] =>
    differences(child, getIn(actual, [key]), path === '' ? `${key}` : `${path}.${key}`);
  if (isJsonObject(expected) && isJsonObject(actual))
    return Object.entries(expected).flatMap(([key, child]) => inside(key, child));
  if (Array.isArray(expected) && Array.isArray(actual)) {
    const shared = expected.slice(0, actual.length).flatMap((child, index) => inside(index, child));
    if (expected.length === actual.length) return shared;
    return [
      {
        path,
        expected,
        actual,
        message: `${path} has ${plural(actual.length, 'item')}, expected ${plural(expected.length, 'item')}`,
      },
      ...shared,
    ];
  }
  if (expected === actual) return [];
  return [
    {
      path,
      expected,
      ...(actual !== undefined && { actual }),
      message: `${path} is ${show(actual)}, expected ${show(expected)}`,
    },
  ];
}
