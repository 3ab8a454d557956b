import {
  type Difference,
  EXACT_FIELDS,
  getIn,
  isDefaultOption,
  isJsonObject,
  type Json,
  type JsonObject,
  matchesGlob,
  plural,
  type RunResult,
  type SavedTest,
  shorten,
  testedResult,
  textForm,
} from '@optree/tree';

const SHOWN_LENGTH = 200;

interface Rules {
  /** A key that is not expected is a difference. */
  exact?: boolean;
  /** A `*` in an expected string stands for any text. */
  wildcards?: boolean;
}

function show(value: Json | undefined): string {
  return value === undefined ? 'missing' : shorten(JSON.stringify(value), SHOWN_LENGTH);
}

function matchesPattern(expected: Json, actual: Json | undefined): boolean {
  if (typeof expected !== 'string' || !expected.includes('*') || actual === undefined) return false;
  return matchesGlob(expected, textForm(actual));
}

/** Objects match on the keys given, arrays item by item and in length. One difference for each value that does not. */
export function differences(expected: Json, actual: Json | undefined, path = '', rules: Rules = {}): Difference[] {
  const pathTo = (key: string | number): string => (path === '' ? `${key}` : `${path}.${key}`);
  const inside = (key: string | number): Difference[] =>
    differences(getIn(expected, [key]) as Json, getIn(actual, [key]), pathTo(key), rules);
  if (isJsonObject(expected) && isJsonObject(actual)) {
    const extra = rules.exact ? Object.entries(actual).filter(([key]) => !Object.hasOwn(expected, key)) : [];
    const unexpected = extra.map(([key, value]) => {
      const message = `${pathTo(key)} is ${show(value)}, expected nothing`;
      return { path, expected: {}, actual: { [key]: value }, message };
    });
    return [...Object.keys(expected).flatMap(inside), ...unexpected];
  }
  if (Array.isArray(expected) && Array.isArray(actual)) {
    const shared = expected.slice(0, actual.length).flatMap((_, index) => inside(index));
    if (expected.length === actual.length) return shared;
    const message = `${path} has ${plural(actual.length, 'item')}, expected ${plural(expected.length, 'item')}`;
    return [{ path, expected, actual, message }, ...shared];
  }
  if (expected === actual || (rules.wildcards && matchesPattern(expected, actual))) return [];
  return [
    {
      path,
      expected,
      ...(actual !== undefined && { actual }),
      message: `${path} is ${show(actual)}, expected ${show(expected)}`,
    },
  ];
}

/** The run's effects, without each option that has its default and that the test does not mention. */
function effectsToCompare({ effects }: RunResult, expect: JsonObject): Json {
  return effects.map((effect, index) =>
    Object.fromEntries(
      Object.entries(effect as JsonObject).filter(
        (option) => getIn(expect, ['effects', index, option[0]]) !== undefined || !isDefaultOption(effect, option),
      ),
    ),
  );
}

/** Where a run is not what a saved test expects. */
export function testDifferences({ expect, exact }: SavedTest, result: RunResult): Difference[] {
  const actual = { ...testedResult(result), ...(exact && { effects: effectsToCompare(result, expect) }) };
  return Object.entries(expect).flatMap(([field, expected]) =>
    differences(expected, getIn(actual, [field]), field, {
      exact: exact === true && EXACT_FIELDS.includes(field),
      wildcards: field === 'requests',
    }),
  );
}
