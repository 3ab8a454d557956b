// Random operations and tools that are valid at save and at publish.
import * as fc from 'fast-check';
import { type Json, OPERATORS, type Operation } from '../index.ts';
import { op, script, set, takes, toolOf } from './builders.ts';

/** Any Unicode text, weighted towards the characters that mean something in a URL, JSON, XML or a template. */
export const awkwardText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'"\'\\/%&=+?#.<>;: \n\t{}$', '{{args.a}}', '%2e', '..'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.string({ minLength: 1, maxLength: 3 }),
  ),
});

/** JSON as it is after a trip through text, with no integer that a tool may not hold. */
export const anyValue = fc
  .jsonValue({ maxDepth: 2 })
  .map(
    (value) =>
      JSON.parse(JSON.stringify(value), (_, v) => (typeof v === 'number' && Math.abs(v) > 2 ** 52 ? 7 : v)) as Json,
  );

const token = fc.constantFrom(
  '{{args.a}}',
  '{{ args.b.0 }}',
  '{{tooldata.k}}',
  '{{userdata.u}}',
  '{{vars.v}}',
  '{{system_vars.time}}',
);
const text = fc
  .array(fc.oneof(token, fc.constantFrom('Hi', ' ', '"', 'é', '{', '}')), { maxLength: 3 })
  .map((parts) => `a ${parts.join(' ')}`);
const literal = anyValue.filter((value) => !JSON.stringify(value).includes('{{'));
const value = fc.oneof(
  token,
  text,
  literal,
  fc.array(token, { maxLength: 2 }),
  fc.record({ inner: token }).map((v) => ({ ...v })),
);
const optional = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [] }).map((chosen) => ({ ...chosen }));
const onError = fc.constantFrom('abort', 'continue', null);
const plain = optional({ on_error: onError });
const published = fc.record({
  path: fc.constantFrom('a', 'a.b', 'result'),
  store: fc.constantFrom('tooldata', 'userdata'),
});
const withResult = fc.oneof(
  optional({
    on_error: onError,
    silent: fc.boolean(),
    publish_fields: fc.array(
      published.map((v) => ({ ...v })),
      { maxLength: 2 },
    ),
  }),
  fc.constant({ background_execution: true }),
);
const kind = (
  name: string,
  config: Record<string, fc.Arbitrary<unknown>>,
  fields: fc.Arbitrary<Record<string, unknown>> = plain,
) => fc.tuple(fc.record(config), fields).map(([chosen, rest]) => op(name, { ...chosen }, rest));

export const midOperation: fc.Arbitrary<Operation> = fc.oneof(
  kind(
    'http',
    {
      method: fc.constantFrom('GET', 'POST'),
      url: token.map((id) => `https://shop.example/orders/${id}?q=${id}`),
      headers: optional({
        'X-Note': text,
        'Content-Type': fc.constantFrom('application/x-www-form-urlencoded', 'text/xml'),
      }),
      query: optional({ tag: token }),
      body: value,
    },
    withResult,
  ),
  fc
    .tuple(fc.constantFrom('return { a: input.args.a };', 'return 1;', 'throw input.args;'), withResult)
    .map(([body, fields]) => script(body, fields)),
  kind('frontend_rpc', { method: fc.constant('cart.read'), payload: value }, withResult),
  kind('set_variable', {
    key: fc.constantFrom('k', 'u', '__proto__'),
    value,
    store: fc.constantFrom('tooldata', 'userdata'),
  }),
  kind('say', { text, wait_for_playback: fc.boolean() }),
  kind('generate_reply', { instructions: text }),
  kind('add_message', { text }),
  kind('send_dtmf', { digits: fc.oneof(token, fc.constant('1w#')) }),
);

const ending = fc.oneof(
  fc.constant({ kind: 'end_call' } as Operation),
  kind('handoff', { agent_name: fc.constant('billing'), message: text }),
  kind('transfer', { destination: fc.constant('+14155550123'), on_failure: fc.constantFrom('continue', 'end_call') }),
);

export const operationChain: fc.Arbitrary<Operation[]> = fc.letrec<{ chain: Operation[]; last: Operation[] }>(
  (tie) => ({
    chain: fc.tuple(fc.array(midOperation, { maxLength: 3 }), tie('last')).map(([body, last]) => [...body, ...last]),
    last: fc.oneof(
      { maxDepth: 3 },
      fc.constant([]),
      ending.map((operation) => [operation]),
      {
        weight: 3,
        arbitrary: fc
          .tuple(
            kind('if', { left: value, op: fc.constantFrom(...OPERATORS), right: value }),
            tie('chain'),
            tie('chain'),
          )
          .map(([condition, then, otherwise]) => [{ ...condition, then, else: otherwise }]),
      },
    ),
  }),
).chain;

/** Takes the arguments `a` and `b`. */
export const validTool = operationChain.map((chain) => toolOf([set('k', 'first'), ...chain], takes('a', 'b')));
