import { KEY, type Operation, operationAt, type Tool, writesOf } from '@optree/tree';
import { replaceOperation } from '@optree/tree/edits';
import { type Renamed, renameInTests } from './renamed.ts';
import { countReads, type Key, renameReads, rewriteInOrder } from './rewrite-reads.ts';

export function keyProblem(key: string): string | undefined {
  return KEY.test(key) ? undefined : 'Use letters, digits and _, and do not start with a digit.';
}

function keysOf(operation: Operation): Key[] {
  return writesOf(operation).map(({ store, key }) => ({ root: store, key }));
}

function same(a: Key, b: Key): boolean {
  return a.root === b.root && a.key === b.key;
}

/** What the two names mean at one point of the tree. */
interface Meanings {
  /** Whether the old name was the renamed value. */
  wasOurs: boolean;
  /** Whether the new name is the renamed value. */
  isOurs: boolean;
  /** Whether the new name was another value. */
  wasTaken: boolean;
}

/**
 * Puts `changed` at `path`, where its write number `index` may have another key or store. The reads that got their
 * value from that write follow it, and no others. It is refused if a read would get another value than it did.
 */
export function renameKey(tool: Tool, path: string, index: number, changed: Operation): Renamed {
  const before = tool.operations ?? [];
  const old = operationAt(before, path);
  const [from, to] = [old && keysOf(old)[index], keysOf(changed)[index]];
  const placed = replaceOperation(before, path, changed);
  if (!placed.ok) return { problem: placed.reason };
  if (!from || !to || same(from, to) || typeof from.key !== 'string')
    return { tool: { ...tool, operations: placed.operations }, followed: 0 };

  let [followed, isMixedUp, isStillWritten] = [0, false, false];
  const start: Meanings = { wasOurs: false, isOurs: false, wasTaken: false };
  const operations = rewriteInOrder(placed.operations, start, (operation, at, meanings) => {
    let { wasOurs, isOurs, wasTaken } = meanings;
    const reads = wasOurs ? countReads(operation, from) : 0;
    followed += reads;
    isMixedUp ||= isOurs ? wasTaken && countReads(operation, to) > 0 : reads > 0;
    for (const [position, written] of keysOf(operation).entries()) {
      if (at === path && position === index) [wasOurs, isOurs] = [true, true];
      else if (same(written, from)) [wasOurs, isStillWritten] = [false, true];
      else if (same(written, to)) [isOurs, wasTaken] = [false, true];
    }
    return [reads > 0 ? renameReads(operation, from, to) : operation, { wasOurs, isOurs, wasTaken }];
  });

  // With nothing reading the old name, taking another key's name can only mean to overwrite that key.
  if (followed > 0 && isMixedUp) return { problem: `${to.root}.${to.key} already holds another value on this path.` };
  if (followed > 0 && keyProblem(to.key))
    return { problem: `Something reads ${from.root}.${from.key}, so it needs a key.` };
  const renamed = { ...tool, operations };
  const testsFollow = !isStillWritten && from.root === to.root && !keyProblem(to.key);
  return { tool: testsFollow ? renameInTests(renamed, ['expect', from.root], from.key, to.key) : renamed, followed };
}
