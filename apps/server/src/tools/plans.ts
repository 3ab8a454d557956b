import { type Plan, planTool } from '@optree/runtime';
import { LRUCache } from 'lru-cache';
import { onChange } from '../cached.ts';
import { HttpError, notFound } from '../http/errors.ts';
import { CHANGES, type Store } from '../store/index.ts';
import { findTool } from './drafts.ts';

/** One published version, ready to run. */
export interface VersionPlan {
  toolId: string;
  version: number;
  plan: Plan;
}

/** Measured in characters of the tools' JSON. */
const CACHE_SIZE = 64_000_000;

/** Keeps published versions ready to run, so that a live run never waits for the database. */
export class Plans {
  readonly #store: Store;
  readonly #live = new Map<string, Promise<VersionPlan>>();
  /** A version never changes, so nothing here is ever stale. */
  readonly #versions = new LRUCache<string, VersionPlan>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ plan }) => JSON.stringify(plan.tool).length,
  });

  constructor(store: Store) {
    this.#store = store;
    onChange(store.bus, CHANGES.tools, () => this.#live.clear());
  }

  /** Throws a 404 for an unknown tool, and a 409 for one that has never been published. */
  live(idOrName: string): Promise<VersionPlan> {
    let loading = this.#live.get(idOrName);
    if (!loading) {
      loading = this.#loadLive(idOrName);
      this.#live.set(idOrName, loading);
      loading.catch(() => this.#live.delete(idOrName));
    }
    return loading;
  }

  async version(toolId: string, version: number): Promise<VersionPlan> {
    const key = `${toolId} ${version}`;
    const known = this.#versions.get(key);
    if (known) return known;
    const stored = await this.#store.tools.versions.get(toolId, version);
    if (!stored) throw notFound(`version ${version} of the tool`, toolId);
    const planned = this.#versions.get(key) ?? { toolId, version, plan: planTool(stored.frozen.tool) };
    this.#versions.set(key, planned);
    return planned;
  }

  async #loadLive(idOrName: string): Promise<VersionPlan> {
    const { id, draft, published_version } = await findTool(this.#store, idOrName);
    if (published_version === null) throw new HttpError(409, `${draft.name} has no live version. Publish it first.`);
    return this.version(id, published_version);
  }
}
