import * as z from 'zod';
import { defineKind } from './definition.ts';

export const endCall = defineKind(z.strictObject({}), {
  defaults: {},
  templates: {},
  terminal: true,
  ends: 'ended_call',
});
