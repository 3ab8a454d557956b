import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import { StoreUnavailableError } from '../errors.ts';
import type { Answer, Request } from './worker.ts';

const UNAVAILABLE = /^SQLITE_(?:FULL|IOERR|CANTOPEN|BUSY|LOCKED|READONLY|NOMEM)/;

/** One worker thread. Kysely sends it one query at a time. */
class WorkerConnection implements DatabaseConnection {
  /** Why the thread ended, once it has. */
  failure: StoreUnavailableError | undefined;
  readonly #worker: Worker;
  readonly #exited: Promise<void>;
  #waiting: PromiseWithResolvers<Answer> | undefined;

  constructor(file: string) {
    this.#worker = new Worker(createRequire(import.meta.url).resolve('#sqlite-worker'), {
      workerData: file,
      execArgv: [],
      // Under `node --watch`, an inherited variable makes the thread post its imports, which would be read as results.
      env: {},
      resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 },
    });
    this.#worker.on('message', (answer: Answer) => this.#waiting?.resolve(answer));
    this.#worker.on('error', (error: Error) => {
      this.failure = new StoreUnavailableError(`${file}: ${error.message}`, error);
    });
    this.#exited = new Promise((resolve) => {
      this.#worker.on('exit', () => {
        this.failure ??= new StoreUnavailableError('it has been closed');
        this.#waiting?.reject(this.failure);
        resolve();
      });
    });
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    this.#waiting = Promise.withResolvers();
    this.#worker.postMessage({ sql, parameters } satisfies Request);
    const answer = await this.#waiting.promise;
    this.#waiting = undefined;
    if ('rows' in answer) return { rows: answer.rows as Row[], numAffectedRows: BigInt(answer.changes ?? 0) };
    throw UNAVAILABLE.test(answer.code) ? new StoreUnavailableError(answer.message) : new Error(answer.message);
  }

  streamQuery(): never {
    throw new Error('The SQLite driver does not stream');
  }

  close(): Promise<void> {
    this.#worker.postMessage(null satisfies Request);
    return this.#exited;
  }
}

export class WorkerDriver implements Driver {
  readonly #file: string;
  #connection: WorkerConnection | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  /** A thread that died is replaced. */
  async acquireConnection(): Promise<DatabaseConnection> {
    if (!this.#connection || this.#connection.failure) this.#connection = new WorkerConnection(this.#file);
    return this.#connection;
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

  async releaseConnection(): Promise<void> {}

  async destroy(): Promise<void> {
    await this.#connection?.close();
  }
}
