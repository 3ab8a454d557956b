/** The database is absent, full or failing. Nothing needs restarting: the next query tries again. */
export class StoreUnavailableError extends Error {
  constructor(reason: string, cause?: unknown) {
    super(`The database is unavailable: ${reason}`, { cause });
  }
}

/** Another tool, agent or task has that name. */
export class NameTakenError extends Error {
  /** `holder` is the name that the other's draft has. */
  constructor(kind: string, name: string, holder: string) {
    super(
      holder === name
        ? `The name "${name}" is taken by another ${kind}`
        : `The name "${name}" is taken by the live version of the ${kind} "${holder}". Publish that ${kind} to free it`,
    );
  }
}

export class NewerDatabaseError extends Error {
  constructor(found: number, known: number) {
    super(
      `This database was written by a newer Optree (schema ${found}; this one knows ${known}). Upgrade Optree. Nothing was changed.`,
    );
  }
}
