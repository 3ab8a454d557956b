// The `config` of each kind.
import * as z from 'zod';
import { anyJson, flag, jsonObject, key, STORES, seconds, strings, text } from './fields.ts';

export const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export const OPERATORS = ['eq', 'neq', 'gt', 'lt', 'gte', 'lte', 'exists', 'in', 'contains'] as const;
export type Operator = (typeof OPERATORS)[number];

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

const headerName = z.string().regex(HEADER_NAME, 'is not a header name: use letters, digits and -');
const statusCode = z.string().regex(/^[2-5]\d\d$/, 'is not an HTTP status from 200 to 599');
const statusResult = z.union([z.literal('body'), jsonObject], 'must be an object (the result) or "body"');

export const http = z.strictObject({
  method: z.enum(HTTP_METHODS),
  url: text,
  headers: z.record(headerName, z.string()).nullish(),
  query: strings.nullish(),
  body: anyJson.optional(),
  basic_auth: z.strictObject({ username: z.string(), password: z.string() }).nullish(),
  on_status: z.record(statusCode, statusResult).nullish(),
  timeout: seconds(120),
});

export const code = z.strictObject({
  source_ts: text,
  timeout: seconds(30),
  compiled_js: z.string().nullish().meta({ readOnly: true }),
});

export const frontendRpc = z.strictObject({
  method: z
    .string()
    .regex(/^[A-Za-z_][A-Za-z0-9_.-]*$/, 'must be letters, digits, _, . and -, starting with a letter or _'),
  payload: anyJson.optional(),
  timeout: seconds(60),
});

export const condition = z.strictObject({ left: anyJson, op: z.enum(OPERATORS), right: anyJson.optional() });

export const setVariable = z.strictObject({ key, value: anyJson, store: z.enum(STORES) });

export const say = z.strictObject({ text, wait_for_playback: flag });

export const generateReply = z.strictObject({ instructions: text, wait_for_playback: flag });

export const addMessage = z.strictObject({ text, scope: z.enum(['conversation', 'turn']).nullish() });

export const sendDtmf = z.strictObject({ digits: text });

export const endCall = z.strictObject({});

const turns = 'must be a whole number from 1 to 10';
export const handoff = z.strictObject({
  target_agent_id: text.nullish(),
  agent_name: text.nullish(),
  context: z.enum(['transcript', 'summary', 'none']).nullish(),
  summary: z.string().nullish(),
  recent_turns: z.int(turns).min(1, turns).max(10, turns).nullish(),
  message: z.string().nullish(),
});

const ringing = 'must be a number of seconds from 5 to 120';
export const transfer = z.strictObject({
  destination: z
    .string()
    .regex(/^\+[1-9]\d{1,14}$/, 'must be a literal phone number in E.164 form, such as +14155550123, never a template'),
  mode: z.enum(['cold', 'warm']).nullish(),
  ringing_timeout: z.number(ringing).min(5, ringing).max(120, ringing).nullish(),
  on_failure: z.enum(['continue', 'end_call']).nullish(),
});
