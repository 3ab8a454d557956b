import type { Expression, Kysely } from 'kysely';

/**
 * `key` is the column type of ids and names: text that both databases sort by its bytes. A migration with much to do
 * does a part and gives `'unfinished'`: that part is committed, and it is called again, after a restart too.
 */
export type Migration = (
  schema: Kysely<unknown>['schema'],
  key: Expression<unknown>,
  db: Kysely<unknown>,
  encryptionKey: Buffer,
) => Promise<'unfinished' | undefined> | Promise<void>;
