import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import { StoreUnavailableError } from '../errors.ts';
import type { Answer, Request, Source } from './worker.ts';

const UNAVAILABLE = /^SQLITE_(?:FULL|IOERR|CANTOPEN|BUSY|LOCKED|READONLY|NOMEM)/;
/** A thread that only reads ends after so long without a query, which frees its memory. */
const READER_IDLE_MS = 60_000;

/** Kysely sends one query at a time on a connection, so its number also names the answer. */
class Connection implements DatabaseConnection {
  readonly thread: Thread;
  waiting: PromiseWithResolvers<Answer> | undefined;
  readonly #sender: number;

  constructor(thread: Thread, sender: number) {
    this.thread = thread;
    this.#sender = sender;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.thread.send({ sender: this.#sender, sql, parameters });
    this.waiting = Promise.withResolvers();
    const answer = await this.waiting.promise;
    this.waiting = undefined;
    if ('rows' in answer) return { rows: answer.rows as Row[], numAffectedRows: BigInt(answer.changes ?? 0) };
    throw UNAVAILABLE.test(answer.code) ? new StoreUnavailableError(answer.message) : new Error(answer.message);
  }

  streamQuery(): never {
    throw new Error('The SQLite driver does not stream');
  }
}

/** One worker thread. It is sent each turn's queries in one message, and decides their order. */
class Thread {
  /** Why the thread takes no more queries. */
  failure: StoreUnavailableError | undefined;
  readonly unused: Connection[] = [];
  readonly #worker: Worker;
  readonly #exited: Promise<void>;
  readonly #connections: Connection[] = [];
  readonly #unsent: Request[] = [];

  constructor(source: Source) {
    this.#worker = new Worker(createRequire(import.meta.url).resolve('#sqlite-worker'), {
      workerData: source,
      execArgv: [],
      // Under `node --watch`, an inherited variable makes the thread post its imports, which would be read as results.
      env: {},
      resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 },
    });
    this.#worker.on('message', (answers: Answer[]) => {
      for (const answer of answers) this.#connections[answer.sender]?.waiting?.resolve(answer);
    });
    this.#worker.on('error', (error: Error) => {
      this.failure = new StoreUnavailableError(`${source.file}: ${error.message}`, error);
    });
    this.#exited = new Promise((resolve) => {
      this.#worker.on('exit', () => {
        this.failure ??= new StoreUnavailableError('it has been closed');
        for (const { waiting } of this.#connections) waiting?.reject(this.failure);
        resolve();
      });
    });
  }

  connect(): Connection {
    const connection = new Connection(this, this.#connections.length);
    this.#connections.push(connection);
    return connection;
  }

  send(request: Request): void {
    if (this.failure) throw this.failure;
    if (this.#unsent.push(request) === 1) setImmediate(() => this.#flush());
  }

  /** The queries that it was given are answered first. */
  close(): Promise<void> {
    this.failure ??= new StoreUnavailableError('it has been closed');
    this.#flush();
    this.#worker.postMessage(null);
    return this.#exited;
  }

  #flush(): void {
    this.#worker.postMessage(this.#unsent.splice(0));
  }
}

/** Gives Kysely any number of connections, which share one thread. The thread starts with the first query. */
export class WorkerDriver implements Driver {
  readonly #source: Source;
  #thread: Thread | undefined;
  #inUse = 0;
  #idle: NodeJS.Timeout | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  async init(): Promise<void> {}

  /** A thread that has ended is replaced. */
  async acquireConnection(): Promise<DatabaseConnection> {
    if (!this.#thread || this.#thread.failure) this.#thread = new Thread(this.#source);
    this.#inUse++;
    clearTimeout(this.#idle);
    return this.#thread.unused.pop() ?? this.#thread.connect();
  }

  async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(accessMode === 'read only' ? 'begin' : 'begin immediate'));
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('rollback'));
  }

  async releaseConnection(connection: Connection): Promise<void> {
    connection.thread.unused.push(connection);
    if (--this.#inUse > 0 || !this.#source.readonly) return;
    this.#idle = setTimeout(() => this.destroy(), READER_IDLE_MS).unref();
  }

  async destroy(): Promise<void> {
    clearTimeout(this.#idle);
    await this.#thread?.close();
  }
}
