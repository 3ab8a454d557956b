import { OperationError } from '@optree/tree';

/** A unit is about what it takes to search one character. */
const UNITS = 24_000_000;

export const TOO_MUCH_TO_MASK = {
  message: 'This run handles more data than can be searched for credentials',
  hint: 'Ask the API for less, publish only the values that later operations need, and mark fewer as sensitive.',
};

export class TooMuchToMaskError extends OperationError {
  constructor() {
    super('tool_config', TOO_MUCH_TO_MASK.message, TOO_MUCH_TO_MASK.hint);
  }
}

/** Bounds one run's masking, which holds the event loop that every other run needs too. */
export class Budget {
  #left = UNITS;

  get isSpent(): boolean {
    return this.#left < 0;
  }

  spend(units: number): void {
    this.#left -= units;
    if (this.#left < 0) throw new TooMuchToMaskError();
  }
}
