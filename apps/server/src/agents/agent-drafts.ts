import type { Agent, AgentRelease, List, StoredAgent, Validation } from '@optree/client';
import { agentSchema, taskSchema } from '@optree/client/api';
import { type JsonObject, shapeIssues, withoutServerFields } from '@optree/tree';
import type { DraftRecord } from '../drafts/draft-rows.ts';
import { refuseIfInUse } from '../drafts/in-use.ts';
import { notFound } from '../http/errors.ts';
import { type Caller, checkShape, type ExpectRevision } from '../http/request.ts';
import { refuseErrors, validationOf } from '../http/validation.ts';
import { checkThenWrite, type Paging } from '../store/index.ts';
import { type AgentTable, NOUNS, usesOfDraft, usesOfVersion } from './agent-version.ts';
import { liveStates, releaseOf } from './live-state.ts';
import type { Queries, Store } from './queries.ts';
import { review } from './review.ts';

const SCHEMAS = { agents: agentSchema, tasks: taskSchema };

interface Published {
  id: string;
  version: number;
  published_at: string;
  warnings: string[];
}

/** Merges the given fields into the stored ones. Read-only fields are dropped, so a response can be sent back. */
function overlay(stored: Agent | null, { pins: _pins, behind: _behind, ...fields }: Record<string, unknown>): object {
  return { ...stored, ...withoutServerFields(fields) };
}

export async function findAgent(queries: Queries, table: AgentTable, idOrName: string): Promise<DraftRecord<Agent>> {
  const record = await queries[table].get(idOrName);
  if (!record) throw notFound(NOUNS[table], idOrName);
  return record;
}

/** The drafts and the publishing of agents, or of tasks. */
export class AgentDrafts {
  readonly #store: Store;
  readonly #table: AgentTable;

  constructor(store: Store, table: AgentTable) {
    this.#store = store;
    this.#table = table;
  }

  async create(caller: Caller, fields: JsonObject): Promise<StoredAgent> {
    const draft = this.#checkShape(overlay(null, fields));
    const record = await this.#store[this.#table].create(draft, usesOfDraft(this.#table, draft));
    caller.record(`${NOUNS[this.#table]}.created`, { id: record.id });
    return this.#toStored(record);
  }

  async list(paging: Paging): Promise<List<StoredAgent>> {
    const { items, has_more } = await this.#store[this.#table].list(paging);
    return { items: await this.#allToStored(items), has_more };
  }

  async read(idOrName: string): Promise<StoredAgent> {
    return this.#toStored(await findAgent(this.#store, this.#table, idOrName));
  }

  async version(idOrName: string, number: string): Promise<AgentRelease> {
    const { id, draft } = await findAgent(this.#store, this.#table, idOrName);
    const found = /^\d+$/.test(number) && (await this.#store[this.#table].versions.get(id, Number(number)));
    if (!found) throw notFound(`version of ${draft.name} numbered`, number);
    return releaseOf(this.#store, found);
  }

  async patch(caller: Caller, idOrName: string, fields: JsonObject, expect: ExpectRevision): Promise<StoredAgent> {
    for (;;) {
      const { id, revision, draft: stored } = await findAgent(this.#store, this.#table, idOrName);
      expect(revision);
      const draft = this.#checkShape(overlay(stored, fields));
      const saved = await this.#store[this.#table].save(id, revision, draft, usesOfDraft(this.#table, draft));
      if (!saved) continue;
      caller.record(`${NOUNS[this.#table]}.saved`, { id });
      return this.#toStored(saved);
    }
  }

  async delete(caller: Caller, idOrName: string): Promise<{ id: string; deleted: true }> {
    const id = await this.#store.transaction(async (tx) => {
      const { id, draft } = await findAgent(tx, this.#table, idOrName);
      await refuseIfInUse(tx, id, `The ${NOUNS[this.#table]} "${draft.name}"`);
      await tx[this.#table].delete(id);
      return id;
    });
    caller.record(`${NOUNS[this.#table]}.deleted`, { id });
    return { id, deleted: true };
  }

  async validate(idOrName: string, unsaved: Partial<Agent> | null | undefined): Promise<Validation> {
    const { id, draft: stored } = await findAgent(this.#store, this.#table, idOrName);
    const draft = overlay(stored, unsaved ?? {});
    const misshapen = shapeIssues(SCHEMAS[this.#table], draft);
    return validationOf(
      misshapen.length > 0 ? misshapen : (await review(this.#store, this.#table, id, draft as Agent)).issues,
    );
  }

  async publish(caller: Caller, idOrName: string, expectRevision: ExpectRevision): Promise<Published> {
    const published = await checkThenWrite(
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
    caller.record(`${NOUNS[this.#table]}.published`, { id: published.id, version: published.version });
    return published;
  }

  /** The draft, and the live version of each tool and task that it attaches. */
  async #publishFacts(queries: Queries, idOrName: string): Promise<DraftRecord<Agent> & { live: (number | null)[] }> {
    const record = await findAgent(queries, this.#table, idOrName);
    const attached = new Set(usesOfDraft(this.#table, record.draft));
    const identities = [...(await queries.tools.identities()), ...(await queries.tasks.identities())];
    return { ...record, live: identities.filter(({ id }) => attached.has(id)).map((row) => row.published_version) };
  }

  #checkShape(draft: object): Agent {
    checkShape(SCHEMAS[this.#table], draft);
    return draft as Agent;
  }

  async #toStored(record: DraftRecord<Agent>): Promise<StoredAgent> {
    return (await this.#allToStored([record]))[0] as StoredAgent;
  }

  async #allToStored(records: DraftRecord<Agent>[]): Promise<StoredAgent[]> {
    const liveStateOf = await liveStates(this.#store, this.#table);
    return Promise.all(
      records.map(async ({ draft, ...facts }) => ({ ...draft, ...facts, ...(await liveStateOf(facts)) })),
    );
  }
}
