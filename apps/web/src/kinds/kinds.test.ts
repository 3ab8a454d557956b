import { KIND_NAMES, type Operation, toolIssues } from '@optree/tree';
import { structureProblem } from '@optree/tree/edits';
import { http, op, script, set, toolOf, when } from '@optree/tree/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newOperation, summaryOf } from './kinds.ts';

test.each([
  [http('https://shop.example/orders/{{args.order_id}}'), 'GET /orders/{{args.order_id}}'],
  [http('https://shop.example/'), 'GET shop.example/'],
  [http('{{vars.base}}/a'), 'GET {{vars.base}}/a'],
  [when('{{tooldata.status}}', 'eq', 'shipped'), 'status is "shipped"'],
  [when('{{ args.n }}', 'gte', 5), 'n ≥ 5'],
  [when('{{userdata.name}}', 'exists', 'ignored'), 'name exists'],
  [when('', 'eq', '{{args.note}}'), '"" is note'],
  [set('tries', null), 'tries = null'],
  [script('const a = 1;\nreturn {\n  total: a,\n};'), 'return { total: a, }'],
  [op('code', { source_ts: '/**\n * Picks a slot\n */\nexport default () => 1' }), 'Picks a slot'],
])('summarises %j', (operation, summary) => {
  expect(summaryOf(operation)).toBe(summary);
});

test.each(KIND_NAMES)('a new %s can be edited, and has a summary whatever is typed into its JSON', async (kind) => {
  const fresh = newOperation(kind);
  expect(structureProblem([fresh])).toBeNull();
  const configs = fc.record(Object.fromEntries(Object.keys(fresh.config ?? {}).map((key) => [key, fc.jsonValue()])), {
    requiredKeys: [],
  });
  await fc.assert(fc.property(configs, (config) => typeof summaryOf({ kind, config } as Operation) === 'string'));
});

test.each(KIND_NAMES)('the card of a new %s says what it does, or what it needs', (kind) => {
  const fresh = newOperation(kind);
  const issues = toolIssues(toolOf([fresh]), { script: () => undefined }).filter(({ path }) => path === '0');
  expect(summaryOf(fresh) || issues[0]?.message).toBeTruthy();
});
