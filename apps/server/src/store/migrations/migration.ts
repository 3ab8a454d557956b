import type { Expression, Kysely } from 'kysely';

/** `key` is the column type of ids and names: text that both databases sort by its bytes. */
export type Migration = (
  schema: Kysely<unknown>['schema'],
  key: Expression<unknown>,
  db: Kysely<unknown>,
) => Promise<void>;
