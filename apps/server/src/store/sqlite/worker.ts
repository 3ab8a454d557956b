// A thread with one connection to the SQLite file, so that waiting for the disk never holds up a run.
import { closeSync, constants, openSync } from 'node:fs';
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { clearNow, clearUnusedSpace } from './unused-space.ts';
import { AUTOCHECKPOINT_PAGES, checkpointIfDue, emptyWal, WAL_BYTES } from './wal.ts';

export type Source = { file: string; readonly: boolean };
export type Query = { sql: string; parameters: readonly unknown[] };
/** A sender has at most one request waiting, so its number also names the answer. */
export type Request = { sender: number } & Query;
export type Answer = { sender: number } & ({ rows: unknown[]; changes?: number } | { code: string; message: string });

/** These run inside a shared transaction, which is also what makes `write if` all or nothing. */
const WRITES_ROWS = /^(?:insert|update|delete|write) /;
const MAX_STATEMENTS = 300;
const statements = new Map<string, Database.Statement>();

const { file: path, readonly }: Source = workerData;
// SQLite gives its side files the mode of the main one. Closing any descriptor of a file drops the process's locks on
// it, so this one stays open for as long as the database does, and a reader, which ends sooner, has none.
const file = readonly ? undefined : openSync(path, constants.O_RDWR | constants.O_CREAT, 0o600);
const database = new Database(path, { readonly });
database.pragma('journal_mode = wal');
database.pragma('synchronous = full');
// An erased row's earlier copies were freed long before, so everything is overwritten as it is freed.
database.pragma('secure_delete = on');
database.pragma(`wal_autocheckpoint = ${AUTOCHECKPOINT_PAGES}`);
database.pragma('cache_size = -2000');
database.pragma(`journal_size_limit = ${WAL_BYTES}`);

/** Statements of Optree's own, which take their turn among the queries. Each counts as one change if it succeeds. */
const COMMANDS = new Map<string, (...parameters: never[]) => boolean>([
  ['write if ? ?', writeIf],
  ['empty wal', () => emptyWal(database)],
  // A scrub turns checkpoints off, and must see each page in the WAL.
  [
    'empty wal unless scrubbing',
    () => database.pragma('wal_autocheckpoint', { simple: true }) !== 0 && emptyWal(database),
  ],
  ['clear written pages', () => clearNow(database, file as number)],
  ['clear unused space ? ?', (start, bytes) => clearUnusedSpace(database, file as number, start, bytes)],
]);

const port = parentPort as MessagePort;
let waiting: Request[] = [];
/** The sender whose transaction is open. The requests of all others wait. */
let holder: number | undefined;

function execute(sql: string, parameters: readonly unknown[] = []): { rows: unknown[]; changes?: number } {
  // A full disk has already rolled the transaction back.
  if (sql === 'rollback' && !database.inTransaction) return { rows: [] };
  let statement = statements.get(sql);
  if (!statement) {
    const command = COMMANDS.get(sql);
    if (command) return { rows: [], changes: Number(command(...(parameters as never[]))) };
    if (statements.size === MAX_STATEMENTS) statements.clear();
    statement = database.prepare(sql);
    statements.set(sql, statement);
  }
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], changes: statement.run(parameters).changes };
}

function writeIf(guards: Query[], writes: Query[]): boolean {
  if (!guards.every(({ sql, parameters }) => execute(sql, parameters).changes)) return false;
  for (const { sql, parameters } of writes) execute(sql, parameters);
  return true;
}

function refusal({ sender }: Request, error: unknown): Answer {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return { sender, code, message };
}

function answerAlone(request: Request): Answer {
  const { sender, sql, parameters } = request;
  try {
    if (sql === 'rollback') holder = undefined;
    const result = execute(sql, parameters);
    if (sql === 'commit') holder = undefined;
    else if (database.inTransaction) holder = sender;
    return { sender, ...result };
  } catch (error) {
    return refusal(request, error);
  }
}

/** The writes share one commit, and so one wait for the disk. If any fails, each is made again by itself. */
function answerTogether(writes: Request[]): Answer[] {
  try {
    execute('begin immediate');
  } catch (error) {
    return writes.map((write) => refusal(write, error));
  }
  try {
    const answers = writes.map(({ sender, sql, parameters }) => ({ sender, ...execute(sql, parameters) }));
    execute('commit');
    return answers;
  } catch (error) {
    execute('rollback');
    return writes.flatMap((write) => (writes.length > 1 ? answerTogether([write]) : refusal(write, error)));
  }
}

function isWrite({ sql }: Request): boolean {
  return WRITES_ROWS.test(sql);
}

/** Answers the oldest request that may run, and with a write all the others that wait. Returns false if none may run. */
function answerNext(): boolean {
  const next = waiting.find(({ sender }) => sender === (holder ?? sender));
  if (!next) return false;
  const isGroup = holder === undefined && isWrite(next);
  const taken = new Set(isGroup ? waiting.filter(isWrite) : [next]);
  waiting = waiting.filter((request) => !taken.has(request));
  port.postMessage(isGroup ? answerTogether([...taken]) : [answerAlone(next)]);
  if (isGroup || (next.sql === 'commit' && !readonly)) checkpointIfDue(database);
  return true;
}

// `null` closes the file and ends the thread.
port.on('message', (first: Request[] | null) => {
  let message: Request[] | null | undefined = first;
  do {
    for (; message; message = receiveMessageOnPort(port)?.message) waiting = waiting.concat(message);
    if (message === undefined) message = [];
  } while (answerNext());
  if (message !== null) return;
  database.close();
  if (file !== undefined) closeSync(file);
  port.close();
});
