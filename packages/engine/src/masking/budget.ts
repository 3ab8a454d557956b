import { OperationError } from '@optree/tree';

/** One unit is about the cost of searching one character. */
const UNITS = 24_000_000;

export class TooMuchToMaskError extends OperationError {
  constructor() {
    super('too_much_to_mask');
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
