import * as z from 'zod';
import { TRANSFER_OUTCOMES } from '../run-input.ts';
import { defineEffect } from './definition.ts';

const ringing = 'must be a number of seconds from 5 to 120';

export const transfer = defineEffect(
  z.strictObject({
    // Never a template, so that no caller can talk the model into dialling a number.
    destination: z
      .string()
      .regex(
        /^\+[1-9]\d{1,14}$/,
        'must be a literal phone number in E.164 form, such as +14155550123, never a template',
      ),
    mode: z.enum(['cold', 'warm']).nullish(),
    ringing_timeout: z.number(ringing).min(5, ringing).max(120, ringing).nullish(),
    on_failure: z.enum(['continue', 'end_call']).nullish(),
  }),
  {
    purpose: 'Connects a phone caller to a number.',
    mainField: 'destination',
    defaults: { mode: 'cold', ringing_timeout: 30, on_failure: 'continue' },
    templates: {},
    terminal: true,
    ends: 'transferred',
    needs: 'phone',
    answeredBy: 'host',
    outcomes: TRANSFER_OUTCOMES,
    refusedIn: ['long_running_task', 'hook'],
  },
);
