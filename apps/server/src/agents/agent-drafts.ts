import type { Agent, List, StoredAgent, Validation } from '@optree/client';
import { agentSchema, taskSchema } from '@optree/client/api';
import { type JsonObject, shapeIssues, withoutServerFields } from '@optree/tree';
import type { DraftRecord } from '../drafts/draft-rows.ts';
import { refuseIfInUse } from '../drafts/in-use.ts';
import { notFound } from '../http/errors.ts';
import { checkShape } from '../http/request.ts';
import { refuseErrors, validationOf } from '../http/validation.ts';
import { checkThenWrite, type Paging } from '../store/index.ts';
import { type AgentTable, NOUNS, usesOfDraft, usesOfVersion } from './agent-version.ts';
import type { Queries, Store } from './queries.ts';
import { review } from './review.ts';

const SCHEMAS = { agents: agentSchema, tasks: taskSchema };

interface Published {
  id: string;
  version: number;
  published_at: string;
  warnings: string[];
}

/** The stored fields with the given ones laid over them. What was read from the API may be sent back whole. */
function overlay(stored: Agent | null, { pins: _, ...fields }: Record<string, unknown>): object {
  return { ...stored, ...withoutServerFields(fields) };
}

/** The drafts and the publishing of agents, or of tasks. */
export class AgentDrafts {
  readonly #store: Store;
  readonly #table: AgentTable;

  constructor(store: Store, table: AgentTable) {
    this.#store = store;
    this.#table = table;
  }

  async create(fields: JsonObject): Promise<StoredAgent> {
    const draft = this.#checkShape(overlay(null, fields));
    return this.#toStored(await this.#store[this.#table].create(draft, usesOfDraft(this.#table, draft)));
  }

  async list(paging: Paging): Promise<List<StoredAgent>> {
    const { items, has_more } = await this.#store[this.#table].list(paging);
    return { items: await Promise.all(items.map((record) => this.#toStored(record))), has_more };
  }

  async read(idOrName: string): Promise<StoredAgent> {
    return this.#toStored(await this.#find(this.#store, idOrName));
  }

  async patch(idOrName: string, fields: JsonObject, expectRevision: (current: number) => void): Promise<StoredAgent> {
    for (;;) {
      const { id, revision, draft: stored } = await this.#find(this.#store, idOrName);
      expectRevision(revision);
      const draft = this.#checkShape(overlay(stored, fields));
      const saved = await this.#store[this.#table].save(id, revision, draft, usesOfDraft(this.#table, draft));
      if (saved) return this.#toStored(saved);
    }
  }

  delete(idOrName: string): Promise<{ id: string; deleted: true }> {
    return this.#store.transaction(async (tx) => {
      const { id, draft } = await this.#find(tx, idOrName);
      await refuseIfInUse(tx, id, `The ${NOUNS[this.#table]} "${draft.name}"`);
      await tx[this.#table].delete(id);
      return { id, deleted: true };
    });
  }

  async validate(idOrName: string, unsaved: Partial<Agent> | null | undefined): Promise<Validation> {
    const { id, draft: stored } = await this.#find(this.#store, idOrName);
    const draft = overlay(stored, unsaved ?? {});
    const misshapen = shapeIssues(SCHEMAS[this.#table], draft);
    return validationOf(
      misshapen.length > 0 ? misshapen : (await review(this.#store, this.#table, id, draft as Agent)).issues,
    );
  }

  publish(idOrName: string, expectRevision: (current: number) => void): Promise<Published> {
    return checkThenWrite(
      this.#store,
      (queries) => this.#publishFacts(queries, idOrName),
      async ({ id, revision, draft }) => {
        expectRevision(revision);
        const { frozen, issues } = await review(this.#store, this.#table, id, draft);
        const warnings = refuseErrors(issues);
        const next = { source: draft, frozen, changelog: null, uses: usesOfVersion(frozen) };
        return async (tx) => {
          const { version, published_at } = await tx[this.#table].versions.publish(id, next);
          return { id, version, published_at, warnings };
        };
      },
    );
  }

  /** The draft, and the live version of each tool and task that it attaches. */
  async #publishFacts(queries: Queries, idOrName: string): Promise<DraftRecord<Agent> & { live: (number | null)[] }> {
    const record = await this.#find(queries, idOrName);
    const attached = new Set(usesOfDraft(this.#table, record.draft));
    const heads = [...(await queries.tools.heads()), ...(await queries.tasks.heads())];
    return { ...record, live: heads.filter(({ id }) => attached.has(id)).map((head) => head.published_version) };
  }

  #checkShape(draft: object): Agent {
    checkShape(SCHEMAS[this.#table], draft);
    return draft as Agent;
  }

  async #find(queries: Queries, idOrName: string): Promise<DraftRecord<Agent>> {
    const record = await queries[this.#table].get(idOrName);
    if (!record) throw notFound(NOUNS[this.#table], idOrName);
    return record;
  }

  async #toStored({ draft, ...record }: DraftRecord<Agent>): Promise<StoredAgent> {
    const { id, published_version } = record;
    const live = published_version ? await this.#store[this.#table].versions.require(id, published_version) : null;
    const pins = live?.frozen.pins.map(
      ({ tool_id, version }) => [`${tool_id} ${version}`, { tool_id, version }] as const,
    );
    return { ...draft, ...record, pins: [...new Map(pins).values()] };
  }
}
