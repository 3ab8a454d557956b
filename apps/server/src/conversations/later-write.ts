import { getIn } from '@optree/tree';
import { remember } from './memory.ts';
import type { Change, ConversationRecord } from './records.ts';

/**
 * Stores what a run wrote over whatever the conversation holds by then. The write may have waited for the database,
 * so it leaves alone a key that a run which ended later has written in the meantime.
 */
export function laterWriteWins(
  started: Pick<ConversationRecord, 'writtenAt'>,
  outcome: Parameters<typeof remember>[1],
  endedAt: number,
): Change {
  return (current) => {
    const userdataWritten = outcome.userdataWritten.filter((key) => {
      const at = getIn(current.writtenAt, [key]);
      // A write that the run itself saw is an earlier one, whatever another server's clock said.
      return at === getIn(started.writtenAt, [key]) || (at as number) <= endedAt;
    });
    const memory = remember(current, { ...outcome, userdataWritten });
    const times = Object.fromEntries(userdataWritten.map((key) => [key, endedAt]));
    return memory && { ...memory, writtenAt: { ...current.writtenAt, ...times } };
  };
}
