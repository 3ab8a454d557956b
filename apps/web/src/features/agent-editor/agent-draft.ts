import { type Agent, ApiError, type CallOptions, type StoredAgent } from '@optree/client';
import { jsonEqual } from '@optree/tree';
import { createStore, type StoreApi } from 'zustand';

const DEBOUNCE_MS = 400;
const RETRY_MS = 2000;

export type Edits = Partial<Agent>;

export type Trouble =
  | { type: 'offline' }
  | { type: 'refused'; reason: string }
  /** `fields` were also changed elsewhere, to what `theirs` has. */
  | { type: 'conflict'; fields: (keyof Agent)[]; theirs: StoredAgent };

export interface AgentState {
  /** As the server last gave it. */
  stored: StoredAgent;
  /** The fields that it has yet to take. */
  edits: Edits;
  trouble: Trouble | null;
}

interface AgentServer {
  get(id: string): Promise<StoredAgent>;
  update(id: string, edits: Edits, options: CallOptions): Promise<StoredAgent>;
}

export function isSaved({ edits }: AgentState): boolean {
  return Object.keys(edits).length === 0;
}

function differing(edits: Edits, from: Agent): (keyof Agent)[] {
  return (Object.keys(edits) as (keyof Agent)[]).filter(
    (field) => !jsonEqual(edits[field] ?? null, from[field] ?? null),
  );
}

function only(fields: readonly (keyof Agent)[], source: Edits): Edits {
  return Object.fromEntries(fields.map((field) => [field, source[field] ?? null]));
}

/** Saves an agent's or a task's edits field by field, so that two people clash only if they change the same one. */
export class AgentDraft {
  readonly state: StoreApi<AgentState>;
  readonly #server: AgentServer;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: AgentServer, stored: StoredAgent, edits: Edits = {}) {
    this.#server = server;
    this.state = createStore<AgentState>(() => ({ stored, edits, trouble: null }));
  }

  edit(fields: Edits): void {
    this.state.setState(({ edits }) => ({ edits: { ...edits, ...fields } }));
    this.#syncIn(DEBOUNCE_MS);
  }

  /** Sends the edits, or with none, takes in what was changed elsewhere. Never rejects: see `trouble`. */
  sync(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#exchange()).catch((error) => this.#onFailure(error));
    return this.#queue;
  }

  /** Ends a conflict. Edits to other fields are kept either way. */
  resolve(keep: 'mine' | 'theirs'): void {
    const { edits, trouble } = this.state.getState();
    if (trouble?.type !== 'conflict') return;
    const kept = keep === 'mine' ? edits : { ...edits, ...only(trouble.fields, trouble.theirs) };
    this.#take(trouble.theirs, kept);
    void this.sync();
  }

  discard(): void {
    this.state.setState({ edits: {}, trouble: null });
    void this.sync();
  }

  #syncIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), delayMs);
  }

  #take(stored: StoredAgent, edits: Edits = this.state.getState().edits): void {
    this.state.setState({ stored, edits: only(differing(edits, stored), edits), trouble: null });
  }

  async #exchange(): Promise<void> {
    const state = this.state.getState();
    const { stored, edits } = state;
    if (!isSaved(state)) {
      try {
        return this.#take(await this.#server.update(stored.id, edits, { revision: stored.revision }));
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 412)) throw error;
      }
    }
    const theirs = await this.#server.get(stored.id);
    const unsaved = differing(this.state.getState().edits, theirs);
    const fields = differing(only(unsaved, stored), theirs);
    if (fields.length > 0) return this.state.setState({ trouble: { type: 'conflict', fields, theirs } });
    this.#take(theirs);
    if (unsaved.length > 0) await this.#exchange();
  }

  #onFailure(error: unknown): void {
    if (error instanceof ApiError && error.status < 500) {
      this.state.setState({ trouble: { type: 'refused', reason: error.message } });
    } else if (!isSaved(this.state.getState())) {
      this.state.setState({ trouble: { type: 'offline' } });
      this.#syncIn(RETRY_MS);
    }
  }
}
