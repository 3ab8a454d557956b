import type { Session } from '../store/index.ts';
import { changesOf, type DraftTable, type NamedDraft, refuseTakenName } from './draft-rows.ts';
import { fingerprint } from './fingerprint.ts';
import { setUses, type Use } from './uses.ts';

export interface VersionSummary {
  version: number;
  changelog: string | null;
  published_at: string;
}

export interface NewVersion<Frozen> {
  /** The draft that is published. Its fingerprint later shows whether the draft has changed. */
  source: NamedDraft;
  /** The version's name, if that is not the name of `source`. */
  liveName?: string;
  frozen: Frozen;
  changelog: string | null;
  uses: readonly Use[];
}

const SUMMARY = ['version', 'changelog', 'published_at'] as const;

function toSummary({ version, changelog, published_at }: VersionSummary & { changelog: string }): VersionSummary {
  return { version, changelog: JSON.parse(changelog), published_at };
}

/** Versions count from 1 and never change. */
export class VersionQueries<Frozen> {
  readonly #session: Session;
  readonly #table: DraftTable;

  constructor(session: Session, table: DraftTable) {
    this.#session = session;
    this.#table = table;
  }

  /** Adds the next version and makes it live. The draft and its revision are untouched. Throws a 409 if the name is taken. */
  publish(id: string, { source, liveName, frozen, changelog, uses }: NewVersion<Frozen>): Promise<VersionSummary> {
    return this.#session.exclusively(async (session) => {
      const versions = new VersionQueries(session, this.#table);
      const row = {
        owner_id: id,
        version: (await versions.latest(id)) + 1,
        fingerprint: fingerprint(source),
        changelog: JSON.stringify(changelog),
        published_at: new Date().toISOString(),
        content: JSON.stringify(frozen),
      };
      await session.db.insertInto('versions').values(row).execute();
      await setUses(session.db, id, row.version, uses);
      await versions.makeLive(id, row.version, liveName ?? source.name);
      return toSummary(row);
    });
  }

  /** Throws a 409 if another row is live under that name. A draft with that name is no conflict. */
  makeLive(id: string, version: number, name: string): Promise<void> {
    return this.#session.exclusively(async (session) => {
      await refuseTakenName(session.db, this.#table, { id, name }, ['live_name']);
      await session.db
        .updateTable(this.#table)
        .set({ published_version: version, live_name: name })
        .where('id', '=', id)
        .execute();
      await session.announce(changesOf(this.#table), { id });
    });
  }

  /** The highest number so far, or 0. */
  async latest(id: string): Promise<number> {
    const { latest } = await this.#session.db
      .selectFrom('versions')
      .select((eb) => eb.fn.max<number | null>('version').as('latest'))
      .where('owner_id', '=', id)
      .executeTakeFirstOrThrow();
    return latest ?? 0;
  }

  async get(id: string, version: number): Promise<(VersionSummary & { frozen: Frozen }) | undefined> {
    // PostgreSQL would refuse a number that its column cannot hold.
    if (version !== (version | 0)) return undefined;
    const row = await this.#session.db
      .selectFrom('versions')
      .select([...SUMMARY, 'content'])
      .where('owner_id', '=', id)
      .where('version', '=', version)
      .executeTakeFirst();
    return row && { ...toSummary(row), frozen: JSON.parse(row.content) };
  }

  /** Reads a version that another row refers to, and throws if it is missing. */
  async require(id: string, version: number): Promise<VersionSummary & { frozen: Frozen }> {
    const found = await this.get(id, version);
    if (!found) throw new Error(`Version ${version} of ${id} is missing from the database`);
    return found;
  }

  /** The versions whose JSON holds `text`, among those that are live or that a live agent pins. */
  async reachableWith(text: string): Promise<{ id: string; version: number; frozen: Frozen }[]> {
    const { db } = this.#session;
    const live = db.selectFrom(this.#table).select(['id', 'published_version as version']);
    const pinned = db
      .selectFrom('agents')
      .innerJoin('uses', (join) => join.onRef('owner_id', '=', 'id').onRef('version', '=', 'published_version'))
      .select(['target as id', 'target_version as version']);
    const rows = await db
      .selectFrom(live.union(pinned).as('reached'))
      .innerJoin('versions', (join) =>
        join.onRef('owner_id', '=', 'id').onRef('versions.version', '=', 'reached.version'),
      )
      .select(['id', 'versions.version', 'content'])
      .where('content', 'like', `%${text}%`)
      .execute();
    return rows.map(({ content, ...row }) => ({ ...row, frozen: JSON.parse(content) }));
  }

  /** Newest first. */
  async list(id: string): Promise<VersionSummary[]> {
    const query = this.#session.db.selectFrom('versions').select(SUMMARY).where('owner_id', '=', id);
    return (await query.orderBy('version', 'desc').execute()).map(toSummary);
  }
}
