import { http } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { runTree } from '../testing/run-tree.ts';

test('a repeated header is sent as one line, whatever the case of its name, and without its nulls', async () => {
  const headers = { Accept: ['a/b', '{{args.none}}', 'c/d'], accept: 'e/f', Cookie: ['a=1', 'b=2'], 'X-None': [] };
  const { requests } = await runTree([http('https://shop.example/', { headers })]);
  expect(requests[0].headers).toEqual({ Accept: 'a/b, c/d, e/f', Cookie: 'a=1; b=2' });
});
