import type { Identifier } from 'estree';
import type { Finding, Syntax } from './syntax.ts';

export const SANDBOX_GLOBALS: ReadonlySet<string> = new Set(
  `AggregateError Array ArrayBuffer AsyncDisposableStack BigInt BigInt64Array BigUint64Array Boolean DataView Date
  DisposableStack Error EvalError FinalizationRegistry Float16Array Float32Array Float64Array Function Infinity
  Int16Array Int32Array Int8Array Intl Iterator JSON Map Math NaN Number Object Promise Proxy RangeError
  ReferenceError Reflect RegExp Set String SuppressedError Symbol SyntaxError TypeError URIError Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet console decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape eval fetch globalThis isFinite isNaN parseFloat parseInt undefined unescape`.split(/\s+/),
);

const BUILD_BY_HAND = 'Build the text by hand, with encodeURIComponent';
const NO_TIMERS = 'A script has no timers';

const ADVICE = new Map([
  ['URL', BUILD_BY_HAND],
  ['URLSearchParams', BUILD_BY_HAND],
  ['setTimeout', NO_TIMERS],
  ['setInterval', NO_TIMERS],
  ['Headers', 'Give fetch its headers as a plain object'],
  ['process', 'Read settings from input.vars and input.secrets'],
  ['structuredClone', 'Copy data with JSON.parse(JSON.stringify(value))'],
  ['btoa', 'For Basic authentication, use an http operation with basic_auth'],
]);

/** The first use of each global that the sandbox lacks. A global that the script tests with `typeof` is allowed. */
export function missingGlobals(syntax: Syntax): Finding[] {
  const uses = syntax.globals.map(({ identifier }) => identifier as Identifier);
  return [...Map.groupBy(uses, ({ name }) => name)].flatMap(([name, nodes]) => {
    const [node] = nodes;
    if (!node || SANDBOX_GLOBALS.has(name) || nodes.some((use) => isProbe(syntax, use))) return [];
    const advice = ADVICE.get(name);
    return [{ node, text: `${name} is not defined in the sandbox${advice ? `. ${advice}` : ''}` }];
  });
}

function isProbe(syntax: Syntax, use: Identifier): boolean {
  const parent = syntax.parentOf(use);
  return parent.type === 'UnaryExpression' && parent.operator === 'typeof';
}
