import { say } from '@optree/tree/testing';
import { expect, it } from 'vitest';
import { repointed } from './publish-fix.ts';

const field = { path: 'state', store: 'tooldata' };

it('keeps the key that templates read', () => {
  expect(repointed(field, 'order.status', [say('{{tooldata.state}}')])).toEqual({
    ...field,
    path: 'order.status',
    key: 'state',
  });
  expect(repointed(field, 'order.status', [say('{{tooldata.status}}')])).toEqual({ ...field, path: 'order.status' });
});

it('adds no key that the path gives, and keeps one that was chosen', () => {
  expect(repointed(field, 'order.state', [])).toEqual({ ...field, path: 'order.state' });
  expect(repointed({ ...field, key: 'mine' }, 'status', [say('{{tooldata.status}}')]).key).toBe('mine');
});
