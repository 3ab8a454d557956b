// The kinds that put words in front of the caller or the model.
import * as z from 'zod';
import { flag, text } from '../fields.ts';
import { defineKind } from './definition.ts';

export const say = defineKind(z.strictObject({ text, wait_for_playback: flag }), {
  defaults: { wait_for_playback: false },
  templates: { text: 'text' },
  seenBy: () => 'the caller',
});

export const generateReply = defineKind(z.strictObject({ instructions: text, wait_for_playback: flag }), {
  defaults: { wait_for_playback: false },
  templates: { instructions: 'text' },
  seenBy: () => 'the model',
});

export const addMessage = defineKind(z.strictObject({ text, scope: z.enum(['conversation', 'turn']).nullish() }), {
  defaults: { scope: 'conversation' },
  templates: { text: 'text' },
  seenBy: () => 'the model',
});
