// biome-ignore-all lint/suspicious/noShadowRestrictedNames: built-ins are captured before a script can replace them.
/** Returns a value's text for a console line or an error, cut to `limit` characters. It never throws. */
export type TextOf = (value: unknown, limit: number) => string;

export function createTextOf(): TextOf {
  const { Error, Map, Set, String } = globalThis;
  const { stringify } = JSON;
  const slice: (text: string, start: number, end: number) => string = Function.prototype.call.bind(''.slice);

  function errorText({ name, message }: Error): string {
    return message ? `${name}: ${message}` : `${name}`;
  }

  function objectText(root: object, limit: number): string {
    const holders: unknown[] = [];
    const originals: unknown[] = [];
    // Every value adds a character or more, so those after the first `limit` would be cut off anyway.
    let valuesLeft = limit;
    return stringify(root, function (this: unknown, _, value: unknown) {
      if (valuesLeft < 0) return undefined;
      if (value !== undefined) valuesLeft--;
      if (typeof value === 'bigint') return String(value);
      if (typeof value !== 'object' || value === null) return value;
      if (value instanceof Error) return errorText(value);
      let depth = holders.length;
      while (depth > 0 && holders[depth - 1] !== this) depth--;
      for (let i = 0; i < depth; i++) if (originals[i] === value) return '[Circular]';
      holders.length = depth;
      originals[depth] = value;
      holders[depth] = value instanceof Map || value instanceof Set ? [...value] : value;
      return holders[depth];
    });
  }

  return (value, limit) => {
    try {
      if (value instanceof Error) return slice(errorText(value), 0, limit);
      if (typeof value === 'function') return slice(`[Function ${value.name || 'anonymous'}]`, 0, limit);
      return slice(String(typeof value === 'object' && value !== null ? objectText(value, limit) : value), 0, limit);
    } catch {
      return '[a value that cannot be shown]';
    }
  };
}
