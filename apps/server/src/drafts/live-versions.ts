import { HttpError, notFound } from '../http/errors.ts';
import { Cached, type StoreOf } from '../store/index.ts';
import { changesOf, type DraftIdentity, NOUNS } from './draft-rows.ts';

type IdentityQueries = { identities(idOrName: string): Promise<DraftIdentity[]> };
type Live = { id: string; version: number };
/** A row that is not visible is treated as if it did not exist. */
type IsVisible = (row: { id: string }) => boolean;

/** If a live name equals another row's id, the id wins. */
function liveAmong(identities: DraftIdentity[], idOrName: string): Live | undefined {
  const published = identities.flatMap(({ published_version: version, ...row }) =>
    version ? { ...row, version } : [],
  );
  return published.find(({ id }) => id === idOrName) ?? published.find(({ live_name }) => live_name === idOrName);
}

/** Finds the version of a tool or an agent that a caller reaches. A name costs one query after each change. */
export class LiveVersions<Table extends 'tools' | 'agents'> {
  readonly #drafts: IdentityQueries;
  readonly #noun: string;
  /** What has been asked for since the last change. Reading every row would make a caller wait after each publish. */
  readonly #known: Cached<Map<string, Live>>;

  constructor(store: StoreOf<Record<Table, IdentityQueries>>, table: Table) {
    this.#drafts = store[table];
    this.#noun = NOUNS[table];
    this.#known = new Cached(store.bus, changesOf(table), async () => new Map());
  }

  /** Throws a 404 for an unknown id or live name, and a 409 for one that has never been published. */
  async find(idOrName: string, isVisible: IsVisible = () => true): Promise<Live> {
    const known = await this.#known.get();
    const remembered = known.get(idOrName);
    if (remembered && isVisible(remembered)) return remembered;

    const identities = await this.#drafts.identities(idOrName);
    const forAnyone = liveAmong(identities, idOrName);
    // If a change came during the query, this map is no longer in use.
    if (forAnyone) known.set(idOrName, forAnyone);
    const visible = identities.filter(isVisible);
    const live = liveAmong(visible, idOrName);
    if (live) return live;
    const unpublished = visible.find(({ published_version }) => published_version === null);
    if (!unpublished) throw notFound(this.#noun, idOrName);
    throw new HttpError('not_published', { noun: this.#noun, name: unpublished.name });
  }
}
