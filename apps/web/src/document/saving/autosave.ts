import { ApiError, type ToolDetail } from '@optree/client';
import { describeIssue, saveIssues, type Tool } from '@optree/tree';
import { createStore, type StoreApi } from 'zustand';
import type { DocumentStore } from '../document-store.ts';
import type { Backup } from './backup.ts';
import { changesFrom, draftOf } from './draft-fields.ts';

const DEBOUNCE_MS = 500;
const RETRY_MS = 2000;
const CHANGED_ELSEWHERE = 'The draft was changed elsewhere.';

export interface SaveState {
  /** The tool as the server last gave it. */
  stored: ToolDetail;
  status: 'saved' | 'saving' | 'refused' | 'offline' | 'conflict';
  /** Why the work is not saved. */
  reason: string | null;
  /** In a conflict, the draft that was saved elsewhere. */
  theirs: ToolDetail | null;
  /** False if there is unsaved work that the browser has no room for. */
  isKept: boolean;
}

export interface DraftServer {
  read(): Promise<ToolDetail>;
  write(changes: Partial<Tool>, revision: number): Promise<ToolDetail>;
}

/** Saves a document as it changes, one request at a time, and never over a change made elsewhere. */
export class Autosave {
  readonly state: StoreApi<SaveState>;
  readonly #document: DocumentStore;
  readonly #server: DraftServer;
  readonly #backup: Backup;
  /** What the edits are based on. Made of the document's own objects, so that comparing with it is quick. */
  #base: Tool;
  #revision: number;
  #unconfirmed: Tool[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStarted = false;

  constructor(document: DocumentStore, stored: ToolDetail, server: DraftServer, backup: Backup) {
    this.#document = document;
    this.#server = server;
    this.#backup = backup;
    this.#base = document.getState().tool;
    this.#revision = stored.revision;
    this.state = createStore<SaveState>(() => ({ stored, status: 'saved', reason: null, theirs: null, isKept: true }));
  }

  /** Follows the document until the function that it gives is called, which makes one last try at saving. */
  start(): () => void {
    this.#isStarted = true;
    const unsubscribe = this.#document.subscribe((state, before) => state.tool !== before.tool && this.#onEdit());
    return () => {
      this.#isStarted = false;
      unsubscribe();
      this.keep();
      void this.#enqueue(() => this.#save());
    };
  }

  /** Puts back on screen, undoably, the work that an earlier page could not save. Says whether there was any. */
  recover(): boolean {
    const work = this.#document.readOnly ? null : this.#backup.recover();
    if (!work) return false;
    const { stored } = this.state.getState();
    this.#document.replaceTool(work.tool);
    this.#unconfirmed = work.unconfirmed;
    if (work.revision !== stored.revision) {
      if (this.#isOurs(stored)) this.#rebase(stored);
      else {
        this.#revision = work.revision;
        this.#report('conflict', CHANGED_ELSEWHERE, stored);
      }
    }
    this.keep();
    return this.#changes() !== null;
  }

  /** Writes any unsaved work to the browser's storage, now. */
  keep(): void {
    const { tool } = this.#document.getState();
    let isKept = true;
    if (!this.#changes() && this.#unconfirmed.length === 0) this.#backup.clear();
    else isKept = this.#backup.keep({ tool, revision: this.#revision, unconfirmed: this.#unconfirmed.slice(-1) });
    this.state.setState({ isKept });
  }

  /** Saves now. Gives the stored tool once it is what is on screen, or throws the reason why it cannot be. */
  async flush(): Promise<ToolDetail> {
    do await this.#enqueue(() => this.#save());
    while (this.state.getState().status === 'saving');
    const { status, reason, stored } = this.state.getState();
    if (status !== 'saved') throw new Error(`The draft is not saved. ${reason}`);
    return stored;
  }

  /** Reads the tool again, as after a publish. Says whether that brought a change made elsewhere onto the screen. */
  refresh(): Promise<boolean> {
    return this.#enqueue(async () => this.#reconcile(await this.#server.read()));
  }

  /** Shows, undoably, a draft that the server already holds: a restored version, or the other side of a conflict. */
  accept(stored: ToolDetail): void {
    this.#document.replaceTool(draftOf(stored));
    this.#rebase(stored, this.#document.getState().tool);
  }

  /** Ends a conflict by saving what is on screen over the other draft. */
  overwrite(theirs: ToolDetail): void {
    this.#rebase(theirs);
  }

  #changes(): Partial<Tool> | null {
    return changesFrom(this.#base, this.#document.getState().tool);
  }

  #isOurs(stored: ToolDetail): boolean {
    return [this.#document.getState().tool, ...this.#unconfirmed].some((tool) => !changesFrom(tool, draftOf(stored)));
  }

  #report(status: SaveState['status'], reason: string | null = null, theirs: ToolDetail | null = null): void {
    this.state.setState({ status, reason, theirs });
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #saveIn(delayMs: number): void {
    clearTimeout(this.#timer);
    if (this.#isStarted) this.#timer = setTimeout(() => this.#enqueue(() => this.#save()), delayMs);
  }

  #onEdit(): void {
    if (this.state.getState().status === 'saved') this.#report('saving');
    this.#saveIn(DEBOUNCE_MS);
  }

  #rebase(stored: ToolDetail, base = draftOf(stored)): void {
    this.#base = base;
    this.#revision = stored.revision;
    this.#unconfirmed = [];
    this.state.setState({ stored });
    const isSaved = !this.#changes();
    this.#report(isSaved ? 'saved' : 'saving');
    this.keep();
    if (!isSaved) this.#saveIn(DEBOUNCE_MS);
  }

  /** Squares the document with what the server holds. Says whether it took the server's draft. */
  #reconcile(stored: ToolDetail): boolean {
    if (stored.revision === this.#revision) this.state.setState({ stored });
    else if (this.#isOurs(stored)) this.#rebase(stored);
    else if (this.state.getState().theirs || (this.#changes() && changesFrom(this.#base, draftOf(stored)))) {
      this.#report('conflict', CHANGED_ELSEWHERE, stored);
    } else if (this.#changes()) this.#rebase(stored);
    else {
      this.#document.reset(draftOf(stored));
      this.#rebase(stored, this.#document.getState().tool);
      return true;
    }
    return false;
  }

  async #save(): Promise<void> {
    clearTimeout(this.#timer);
    const { tool } = this.#document.getState();
    if (this.state.getState().theirs) return this.keep();
    // A write that got no answer may have landed, so even a return to the base must be sent.
    const changes = this.#changes() ?? (this.#unconfirmed.length > 0 ? {} : null);
    const [refusal] = changes ? saveIssues(tool) : [];
    if (!changes || refusal) {
      this.#report(refusal ? 'refused' : 'saved', refusal && describeIssue(refusal));
      return this.keep();
    }
    const earlier = this.#unconfirmed;
    if (earlier.at(-1) !== tool) this.#unconfirmed = [...earlier, tool];
    this.keep();
    try {
      await this.#send(changes, tool);
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) {
        this.#unconfirmed = earlier;
        this.#report('refused', error.detail.errors[0] ?? error.message);
      } else {
        this.#report('offline', 'The server cannot be reached.');
        this.#saveIn(RETRY_MS);
      }
    }
  }

  async #send(changes: Partial<Tool>, tool: Tool): Promise<void> {
    try {
      this.#rebase(await this.#server.write(changes, this.#revision), tool);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 412)) throw error;
      this.#reconcile(await this.#server.read());
    }
  }
}
