import * as z from 'zod';
import { anyJson } from '../fields.ts';
import { type Issue, warningAt } from '../issue.ts';
import type { Json } from '../json.ts';
import { loneToken, parseTemplate } from '../template.ts';
import { defineKind } from './definition.ts';

export const OPERATORS = ['eq', 'neq', 'gt', 'lt', 'gte', 'lte', 'exists', 'in', 'contains'] as const;
export type Operator = (typeof OPERATORS)[number];

/** Warns of `"true"` in quotes, which no boolean equals. */
export function reviewRight(field: string, right: Json | undefined): Issue[] {
  return right === 'true' || right === 'false' ? [warningAt(field, 'boolean_as_text', { value: right })] : [];
}

export const condition = defineKind(
  z.strictObject({ left: anyJson, op: z.enum(OPERATORS), right: anyJson.optional() }),
  {
    purpose: 'Runs one of two branches, by a comparison.',
    defaults: {},
    templates: { left: 'json', right: 'json' },
    terminal: true,
    branches: true,
    tests: ({ left, op }) => (op === 'exists' && typeof left === 'string' ? loneToken(parseTemplate(left)) : undefined),
    review: ({ left, right = '' }) =>
      left === '' && right === ''
        ? [warningAt('config.left', 'invalid_value', { rule: 'should not be blank' })]
        : reviewRight('config.right', right),
  },
);

/** `branch` is `null` if the comparison failed. */
export const ifDetail = /* @__PURE__ */ z.lazy(() =>
  z.object({ left: anyJson, op: z.enum(OPERATORS), right: anyJson, branch: z.enum(['then', 'else']).nullable() }),
);
