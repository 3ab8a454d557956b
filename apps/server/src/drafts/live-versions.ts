import { HttpError, notFound } from '../http/errors.ts';
import { Cached, type StoreOf } from '../store/index.ts';
import { changesOf, type DraftIdentity, NOUNS } from './draft-rows.ts';

type IdentityQueries = { identities(idOrName?: string): Promise<DraftIdentity[]> };
type Live = { id: string; version: number };
/** A row that is not visible is treated as if it did not exist. */
type IsVisible = (row: { id: string }) => boolean;

/** Indexes by live name and by id. If a name equals another row's id, the id wins. */
function indexLive(identities: DraftIdentity[]): Map<string | null, Live> {
  return new Map(
    (['live_name', 'id'] as const).flatMap((key) =>
      identities.flatMap(({ published_version: version, ...row }) =>
        version ? [[row[key], { id: row.id, version }]] : [],
      ),
    ),
  );
}

/** Finds the version of a tool or an agent that a caller reaches. A known name costs no query. */
export class LiveVersions<Table extends 'tools' | 'agents'> {
  readonly #drafts: IdentityQueries;
  readonly #noun: string;
  readonly #known: Cached<Map<string | null, Live>>;

  constructor(store: StoreOf<Record<Table, IdentityQueries>>, table: Table) {
    this.#drafts = store[table];
    this.#noun = NOUNS[table];
    this.#known = new Cached(store.bus, changesOf(table), async () => indexLive(await this.#drafts.identities()));
  }

  /** Throws a 404 for an unknown id or live name, and a 409 for one that has never been published. */
  async find(idOrName: string, isVisible: IsVisible = () => true): Promise<Live> {
    const known = (await this.#known.get()).get(idOrName);
    return known && isVisible(known) ? known : this.#findStored(idOrName, isVisible);
  }

  /** Asks the database, since another server may have published the name a moment ago. */
  async #findStored(idOrName: string, isVisible: IsVisible): Promise<Live> {
    const identities = (await this.#drafts.identities(idOrName)).filter(isVisible);
    const live = indexLive(identities).get(idOrName);
    if (live) return live;
    const unpublished = identities.find(({ published_version }) => published_version === null);
    if (!unpublished) throw notFound(this.#noun, idOrName);
    throw new HttpError('not_published', { noun: this.#noun, name: unpublished.name });
  }
}
