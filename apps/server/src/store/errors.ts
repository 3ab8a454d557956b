/** The database is down, full or failing. Nothing needs restarting: the next query tries again. */
export class StoreUnavailableError extends Error {
  readonly reason: string;

  constructor(reason: string, cause?: unknown) {
    super(`The database is unavailable: ${reason}`, { cause });
    this.reason = reason;
  }
}

export class NewerDatabaseError extends Error {
  constructor(found: number, known: number) {
    super(
      `This database was written by a newer Optree (schema ${found}; this one knows ${known}). Upgrade Optree. Nothing was changed.`,
    );
  }
}
