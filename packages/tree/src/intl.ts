// The Intl formatters that runs use. Making one costs as much as a whole run, so each is made once.

const MOST_KEPT = 1000;
const LONGEST_LOCALE = 100;

/** Callers choose the zone and the locale, so the cache has a limit. */
export function cached<Keys extends string[], Value>(make: (...keys: Keys) => Value): (...keys: Keys) => Value {
  const kept = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join(' ');
    let value = kept.get(key);
    if (value === undefined) {
      value = make(...keys);
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(key, value);
    }
    return value;
  };
}

export const dateFormat = cached(
  (locale: string, timeZone: string) =>
    new Intl.DateTimeFormat(locale, { timeZone, weekday: 'long', month: 'long', day: 'numeric' }),
);

export const timeFormat = cached(
  (locale: string, timeZone: string) =>
    new Intl.DateTimeFormat(locale, { timeZone, hour: 'numeric', minute: '2-digit' }),
);

export const numberFormat = cached(
  (locale: string) => new Intl.NumberFormat(locale, { maximumFractionDigits: 100, signDisplay: 'negative' }),
);

export const moneyFormat = cached(
  (locale: string, currency: string) =>
    new Intl.NumberFormat(locale, { style: 'currency', currency, signDisplay: 'negative' }),
);

export const listFormat = cached(
  (locale: string, word: string) =>
    new Intl.ListFormat(locale, { type: word === 'or' ? 'disjunction' : 'conjunction' }),
);

export const isCurrency = cached((code: string) => Intl.supportedValuesOf('currency').includes(code.toUpperCase()));

const hasLocaleData = cached((tag: string) => Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0);

/** Intl would word a well-formed tag that it has no data for in the machine's own language. */
export function isLocale(tag: string): boolean {
  try {
    return tag.length <= LONGEST_LOCALE && hasLocaleData(tag);
  } catch {
    return false;
  }
}
