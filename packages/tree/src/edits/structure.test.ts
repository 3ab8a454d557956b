import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { op, operationChain, say } from '../testing/index.ts';
import { structureProblem } from './structure.ts';

test('takes every valid chain, and unfinished work', async () => {
  await fc.assert(fc.property(operationChain, (chain) => structureProblem(chain) === null));
  expect(structureProblem([say(''), op('http', { url: 5 }), { kind: 'end_call' }])).toBeNull();
});

test.each([
  [{}, 'operations must be a list of operations.'],
  [[null], 'Operation 0: it must be an object with a kind.'],
  [[{ kind: 'constructor' }], 'Operation 0: kind must be one of'],
  [[{ kind: 'say' }], 'Operation 0: config must be an object.'],
  [[say('a', { then: [] })], 'Operation 0: say cannot hold then.'],
  [[op('http', {}, { publish_fields: [{ path: 1 }] })], 'Operation 0: publish_fields must be a list'],
  [[op('if', {}, { else: 'x' })], '0.else must be a list of operations.'],
  [[op('if', {}, { then: [say('a'), 7] })], 'Operation 0.then.1: it must be'],
])('names what is wrong with %j', (chain, problem) => {
  expect(structureProblem(chain)).toContain(problem);
});
