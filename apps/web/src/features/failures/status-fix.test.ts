import { http, keeps } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { statusFixOf } from './status-fix.ts';

test.each([
  [404, undefined, keeps('booking.id'), { booking: { id: '' } }],
  [404, 'body', keeps('slots.0'), { slots: [''] }],
  [409, { moved: false }, keeps('id'), { moved: false, id: '' }],
  [409, undefined, {}, { status: 409 }],
  [404, undefined, keeps('0.id'), undefined],
  [401, undefined, {}, undefined],
  [500, undefined, {}, undefined],
])('the fixed result for a %i listed as %j', (status, listed, fields, result) => {
  const operation = http('https://a.example', { on_status: { [status]: listed } }, fields);
  expect(statusFixOf({ kind: 'http', detail: { response: { status } } }, operation)?.result).toEqual(result);
});
