import { expect, it } from 'vitest';
import { mockUrlProblem } from './mock-url.ts';

it.each(['*', '*/orders', 'https://shop.example/orders/*', 'http://localhost:3000', 'http*://shop.example/*'])(
  'accepts %s',
  (url) => expect(mockUrlProblem(url)).toBeUndefined(),
);

it.each([
  ['/orders/1', 'whole URL'],
  ['shop.example/orders/*', 'whole URL'],
  ['', 'whole URL'],
  ['*/orders/{{args.id}}', 'templates'],
  ['https://shop.example/orders ', 'space'],
])('says why "%s" matches no request', (url, reason) => expect(mockUrlProblem(url)).toContain(reason));
