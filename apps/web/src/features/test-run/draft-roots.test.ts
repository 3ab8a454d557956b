import { http, keeps, say, set, when } from '@optree/tree/testing';
import { expect, it } from 'vitest';
import { createIndexer } from '../../document/tree-index.ts';
import { draftRoots, writersBefore } from './draft-roots.ts';
import { newTrace } from './trace.ts';

const lookup = http('https://shop.example/7');
const ran = [lookup, when('a', 'eq', 'a', [set('side', 'then')], [set('side', 'else'), say('No')]), say('Hi')];
const response = { status: 200, headers: {}, body: { order: { eta: 'Friday' }, pin: 7391 } };
const steps = [
  { path: '0', kind: 'http', status: 'ok', detail: { response }, published: [] },
  { path: '1', kind: 'if', status: 'ok', detail: { branch: 'then' }, published: [] },
];

function tooldataAt(path, edited) {
  const index = createIndexer();
  const trace = { ...newTrace(ran, {}, 0), steps: new Map(steps.map((step) => [step.path, step])) };
  const run = { ...index(ran), trace };
  const draft = index(edited);
  return draftRoots(run, writersBefore(run, draft, draft.idAt.get(path))).tooldata;
}

it('has a value that was picked or set after the run', () => {
  const picked = { ...lookup, ...keeps('order.eta') };
  picked.publish_fields.push({ path: 'pin', store: 'tooldata', key: 'code', sensitive: true });
  const edited = [picked, set('line', 'On {{tooldata.eta}}'), ran[2]];
  expect(tooldataAt('2', edited)).toEqual({ eta: 'Friday', code: '[hidden]', line: 'On Friday' });
});

it('has what the taken branch stored, except inside the other branch', () => {
  expect(['2', '1.else.0', '1.else.1'].map((path) => tooldataAt(path, ran).side)).toEqual(['then', undefined, 'else']);
});
