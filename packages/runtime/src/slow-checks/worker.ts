// A thread that checks one tool's arguments, in the order in which they came.
import { parentPort } from 'node:worker_threads';
import { type ArgumentCheck, compileArgumentCheck, invalidAt, type SentArguments } from '@optree/engine';
import { withinWorkLimit } from './time-limit.ts';

export interface CheckRequest {
  schemaJson: string;
  sent: SentArguments;
}

const TIME_LIMIT_MS = 250;
const TOO_SLOW = `checking them exceeds the limit of ${TIME_LIMIT_MS} ms, as a slow pattern in the schema can`;

let last: { schemaJson: string; check: ArgumentCheck } | undefined;

parentPort?.on('message', ({ schemaJson, sent }: CheckRequest) => {
  if (last?.schemaJson !== schemaJson) last = { schemaJson, check: compileArgumentCheck(JSON.parse(schemaJson)) };
  const { check } = last;
  parentPort?.postMessage(withinWorkLimit(TIME_LIMIT_MS, () => check(sent)) ?? invalidAt('', TOO_SLOW));
});
