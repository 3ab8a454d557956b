import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

/** One JSON object a line, or readable lines in a terminal. */
export async function createLog(level: Settings['logLevel']): Promise<Log> {
  // Lines are dropped if the reader stalls or the disk is full, so that logging never delays a run.
  const output = process.stdout.isTTY
    ? (await import('pino-pretty')).default({ singleLine: true, ignore: 'pid,hostname' })
    : destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES }).on('error', () => {});
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    output,
  );
}
