import { type SelectQueryBuilder, sql } from 'kysely';
import { CHANGES } from './bus.ts';
import { NameTakenError } from './errors.ts';
import { fingerprint } from './fingerprint.ts';
import { newId } from './ids.ts';
import { type Page, type Paging, readPage } from './page.ts';
import type { Session } from './session.ts';
import type { DraftColumns, Tables } from './tables.ts';
import { DRAFT, setUses, type Use } from './uses.ts';
import { VersionStore } from './versions.ts';

export type DraftTable = 'tools' | 'agents' | 'tasks';

export interface DraftRecord<Draft> {
  id: string;
  /** Exactly as written. */
  draft: Draft;
  /** Counts saves of the draft, from 1. */
  revision: number;
  published_version: number | null;
  /** Whether publishing would change what is live. True if nothing is. */
  changed: boolean;
  created_at: string;
  updated_at: string;
}

export type Head = Pick<DraftColumns, 'id' | 'name' | 'published_version'>;

type Row = DraftColumns & { live_fingerprint: string | null };

function toRecord<Draft>({ name: _, draft, fingerprint, live_fingerprint, ...rest }: Row): DraftRecord<Draft> {
  return { ...rest, draft: JSON.parse(draft), changed: fingerprint !== live_fingerprint };
}

/** Tools, agents and tasks are kept alike: a named draft, and numbered versions of which one is live. */
export class DraftStore<Draft extends { name: string }, Frozen> {
  readonly versions: VersionStore<Frozen>;
  readonly #session: Session;
  readonly #table: DraftTable;

  constructor(session: Session, table: DraftTable) {
    this.versions = new VersionStore(session, table);
    this.#session = session;
    this.#table = table;
  }

  /** Throws a `NameTakenError`. */
  create(draft: Draft, uses: readonly Use[]): Promise<DraftRecord<Draft>> {
    return this.#session.exclusively(async (session) => {
      const id = newId();
      const columns = await this.#columnsOf(session, id, draft);
      const row = { ...columns, id, revision: 1, published_version: null, created_at: columns.updated_at };
      await session.db.insertInto(this.#table).values(row).execute();
      await setUses(session.db, id, DRAFT, uses);
      await session.announce(CHANGES[this.#table], { id });
      return toRecord({ ...row, live_fingerprint: null });
    });
  }

  /** Replaces the draft if it is still at `revision`, and otherwise gives `undefined`. Throws a `NameTakenError`. */
  save(id: string, revision: number, draft: Draft, uses: readonly Use[]): Promise<DraftRecord<Draft> | undefined> {
    return this.#session.exclusively(async (session) => {
      const before = await this.#select(session).where('id', '=', id).executeTakeFirst();
      if (before?.revision !== revision) return undefined;
      const columns = { ...(await this.#columnsOf(session, id, draft)), revision: revision + 1 };
      await session.db.updateTable(this.#table).set(columns).where('id', '=', id).execute();
      await setUses(session.db, id, DRAFT, uses);
      await session.announce(CHANGES.draft, { id });
      if (before.name !== draft.name) await session.announce(CHANGES[this.#table], { id });
      return toRecord({ ...before, ...columns });
    });
  }

  async get(idOrName: string): Promise<DraftRecord<Draft> | undefined> {
    const rows = await this.#select(this.#session)
      .where((eb) => eb.or([eb('id', '=', idOrName), eb('name', '=', idOrName)]))
      .execute();
    const row = rows.find(({ id }) => id === idOrName) ?? rows[0];
    return row && toRecord(row);
  }

  /** The id, name and live version of every one, by name, without reading a draft. */
  heads(): Promise<Head[]> {
    return this.#session.db
      .selectFrom(this.#table)
      .select(['id', 'name', 'published_version'])
      .orderBy('name')
      .execute();
  }

  /** By name. `search` keeps the names that hold it, in any case. */
  list({ search, ...paging }: Paging & { search?: string | undefined }): Promise<Page<DraftRecord<Draft>>> {
    const pattern = `%${search?.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
    const all = this.#select(this.#session).orderBy('name');
    return readPage(
      search ? all.where(sql<boolean>`lower(name) like ${pattern} escape '!'`) : all,
      paging,
      toRecord<Draft>,
    );
  }

  /** Those whose draft or live version holds a tool or task, with the version of it that is pinned, if one is. */
  holding(target: string): Promise<(Head & { pinned: number | null })[]> {
    return this.#session.db
      .selectFrom('uses')
      .innerJoin(`${this.#table as 'agents'} as holder`, 'holder.id', 'uses.owner_id')
      .select(['holder.id', 'holder.name', 'holder.published_version', 'uses.target_version as pinned'])
      .distinct()
      .where('uses.target', '=', target)
      .where((eb) =>
        eb.or([eb('uses.version', '=', DRAFT), eb('holder.published_version', '=', eb.ref('uses.version'))]),
      )
      .orderBy('holder.name')
      .execute();
  }

  /** Its versions stay readable until they are pruned. */
  delete(id: string): Promise<void> {
    return this.#session.exclusively(async (session) => {
      const { db } = session;
      if (!(await db.deleteFrom(this.#table).where('id', '=', id).returning('id').executeTakeFirst())) return;
      await db.deleteFrom('uses').where('owner_id', '=', id).execute();
      await db.updateTable('versions').set({ orphaned_at: Date.now() }).where('owner_id', '=', id).execute();
      await session.announce(CHANGES[this.#table], { id });
    });
  }

  #select({ db }: Session): SelectQueryBuilder<Tables, DraftTable, Row> {
    return db
      .selectFrom(this.#table)
      .selectAll()
      .select((eb) =>
        eb
          .selectFrom('versions')
          .select('versions.fingerprint')
          .whereRef('owner_id', '=', 'id')
          .whereRef('version', '=', 'published_version')
          .as('live_fingerprint'),
      );
  }

  async #columnsOf(
    { db }: Session,
    id: string,
    draft: Draft,
  ): Promise<Pick<DraftColumns, 'name' | 'draft' | 'fingerprint' | 'updated_at'>> {
    const { name } = draft;
    const holder = await db.selectFrom(this.#table).select('id').where('name', '=', name).executeTakeFirst();
    if (holder && holder.id !== id) throw new NameTakenError(this.#table.slice(0, -1), name);
    return {
      name,
      draft: JSON.stringify(draft),
      fingerprint: fingerprint(draft),
      updated_at: new Date().toISOString(),
    };
  }
}
