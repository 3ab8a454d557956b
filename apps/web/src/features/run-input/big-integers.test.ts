import { expect, it } from 'vitest';
import { argumentsToSend } from './big-integers.ts';

const BIG = '9007199254740993';

it('writes digits as a number only where the schema wants one', () => {
  const schema = {
    $defs: { id: { type: 'integer' } },
    properties: {
      id: { anyOf: [{ $ref: '#/$defs/id' }, { type: 'null' }] },
      ids: { type: 'array', items: { type: ['number', 'null'] } },
      code: { type: 'string' },
      small: { type: 'integer' },
      loop: { $ref: '#/properties/loop' },
    },
  };
  expect(JSON.stringify(argumentsToSend(schema, { id: BIG, ids: [`-${BIG}`], code: BIG, small: '5', loop: BIG }))).toBe(
    `{"id":${BIG},"ids":[-${BIG}],"code":"${BIG}","small":"5","loop":"${BIG}"}`,
  );
});
