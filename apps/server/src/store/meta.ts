import { Signer } from '../crypto/signer.ts';
import { type Session, STAMP } from './session.ts';

/** Facts about the workspace as a whole. */
export class MetaQueries {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Sets a value unless it is set. Returns the earlier value, or `undefined` to the one caller that set it. */
  async claim(name: string, value: string): Promise<string | undefined> {
    const { db } = this.#session;
    const set = await db
      .insertInto('meta')
      .values({ name, value })
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (set) return undefined;
    return (await db.selectFrom('meta').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
  }

  async has(name: string): Promise<boolean> {
    const query = this.#session.db.selectFrom('meta').select('name').where('name', '=', name);
    return (await query.executeTakeFirst()) !== undefined;
  }

  /** The stamps by topic. A topic that has never changed has none. */
  async stamps(): Promise<Record<string, string>> {
    const rows = await this.#session.db.selectFrom('meta').selectAll().where('name', 'like', `${STAMP}%`).execute();
    return Object.fromEntries(rows.map(({ name, value }) => [name.slice(STAMP.length), value]));
  }

  /** Throws unless it is the key that the workspace was first opened with. */
  async checkEncryptionKey(encryptionKey: Buffer): Promise<void> {
    const check = new Signer(encryptionKey, 'encryption check').signature('');
    if (((await this.claim('encryption_check', check)) ?? check) === check) return;
    throw new Error(
      'The encryption key is not the one that this database was made with, so its secrets and runs cannot be read. Set OPTREE_ENCRYPTION_KEY to that key, or put its encryption.key file back in the data folder.',
    );
  }
}
