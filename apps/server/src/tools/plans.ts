import { type Plan, planTool } from '@optree/runtime';
import type { FrozenTool } from '@optree/tree';
import { LRUCache } from 'lru-cache';
import { changesOf } from '../drafts/draft-rows.ts';
import { LiveVersions } from '../drafts/live-versions.ts';
import { HttpError } from '../http/errors.ts';
import { Cached } from '../store/index.ts';
import type { Store } from './queries.ts';

/** One published version, ready to run. */
export interface VersionPlan {
  toolId: string;
  version: number;
  plan: Plan;
}

type VersionId = Omit<VersionPlan, 'plan'>;

/** Measured in characters of the tools' JSON. */
const CACHE_SIZE = 64_000_000;

/** Keeps published versions ready to run, so that a live run never waits for the database. */
export class Plans {
  readonly #store: Store;
  readonly #live: LiveVersions<'tools'>;
  /** A version never changes, so nothing here is ever stale. */
  readonly #versions = new LRUCache<string, VersionPlan, VersionId>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ plan }) => JSON.stringify(plan.tool).length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.#load(context),
  });

  constructor(store: Store) {
    this.#store = store;
    this.#live = new LiveVersions(store, 'tools');
  }

  /** Throws a 404 for an unknown tool, and a 409 for one that has never been published. */
  async live(idOrName: string): Promise<VersionPlan> {
    const { id, version } = await this.#live.find(idOrName);
    return this.version(id, version);
  }

  version(toolId: string, version: number): Promise<VersionPlan> {
    return this.#versions.forceFetch(`${toolId} ${version}`, { context: { toolId, version } });
  }

  /** The result of `describe` for every live tool, sorted by live name. After a change, only new versions are read. */
  watchLive<Item>(describe: (tool: FrozenTool) => Item): Cached<Item[]> {
    const { tools, bus } = this.#store;
    let known = new Map<string, Item>();
    return new Cached(bus, changesOf('tools'), async () => {
      const live = (await tools.identities()).flatMap(({ id, live_name: name, published_version: version }) =>
        version && name ? { id, version, name } : [],
      );
      const items = new Map<string, Item>();
      for (const { id, version, name } of live.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const key = `${id} ${version} ${name}`;
        items.set(
          key,
          known.get(key) ?? describe({ ...(await tools.versions.require(id, version)).frozen.tool, name }),
        );
      }
      known = items;
      return [...items.values()];
    });
  }

  async #load({ toolId, version }: VersionId): Promise<VersionPlan> {
    const stored = await this.#store.tools.versions.get(toolId, version);
    if (!stored) throw new HttpError('version_not_found', { tool: toolId, version });
    return { toolId, version, plan: planTool(stored.frozen.tool) };
  }
}
