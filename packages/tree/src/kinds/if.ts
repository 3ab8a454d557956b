import * as z from 'zod';
import { anyJson } from '../fields.ts';
import { warningAt } from '../issue.ts';
import { loneToken, parseTemplate } from '../template.ts';
import { defineKind } from './definition.ts';

export const OPERATORS = ['eq', 'neq', 'gt', 'lt', 'gte', 'lte', 'exists', 'in', 'contains'] as const;
export type Operator = (typeof OPERATORS)[number];

export const condition = defineKind(
  z.strictObject({ left: anyJson, op: z.enum(OPERATORS), right: anyJson.optional() }),
  {
    purpose: 'Runs one of two branches, by a comparison.',
    defaults: {},
    templates: { left: 'json', right: 'json' },
    terminal: true,
    branches: true,
    tests: ({ left, op }) => (op === 'exists' && typeof left === 'string' ? loneToken(parseTemplate(left)) : undefined),
    review: ({ right }) =>
      right === 'true' || right === 'false' ? [warningAt('config.right', 'boolean_as_text', { value: right })] : [],
  },
);

/** `branch` is `null` if the comparison failed. */
export const ifDetail = /* @__PURE__ */ z.lazy(() =>
  z.object({ left: anyJson, op: z.enum(OPERATORS), right: anyJson, branch: z.enum(['then', 'else']).nullable() }),
);
