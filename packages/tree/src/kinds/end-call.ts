import * as z from 'zod';
import { defineEffect } from './definition.ts';

export const endCall = defineEffect(z.strictObject({}), {
  purpose: 'Hangs up.',
  defaults: {},
  templates: {},
  terminal: true,
  ends: 'ended_call',
});
