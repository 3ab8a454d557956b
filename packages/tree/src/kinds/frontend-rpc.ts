import * as z from 'zod';
import { anyJson, seconds } from '../fields.ts';
import { defineEffect } from './definition.ts';

const method = z
  .string()
  .regex(/^[A-Za-z_][A-Za-z0-9_.-]*$/, 'must be letters, digits, _, . and -, starting with a letter or _');

export const frontendRpc = defineEffect(z.strictObject({ method, payload: anyJson.optional(), timeout: seconds(60) }), {
  purpose: "Asks a handler in the user's web page.",
  defaults: { timeout: 5 },
  templates: { payload: 'json' },
  hasResult: true,
  needs: 'web',
  answeredBy: 'page',
  seenBy: () => 'the web page',
});

export const frontendRpcDetail = /* @__PURE__ */ z.lazy(() =>
  z.object({ ...frontendRpc.config.shape, result: anyJson.optional() }),
);
