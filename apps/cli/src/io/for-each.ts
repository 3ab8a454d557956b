import { reportFailure } from './terminal.ts';

/** Thrown when the next file would fail in the same way. */
export class FatalError extends Error {}

/** Reports an item's failure and goes on to the next. */
export async function forEach<Item>(items: Iterable<Item>, work: (item: Item) => unknown): Promise<void> {
  for (const item of items) {
    try {
      await work(item);
    } catch (error) {
      if (error instanceof FatalError) throw error;
      reportFailure(error);
    }
  }
}
