import type { PackedRun } from '@optree/runtime';
import { type Kysely, sql } from 'kysely';
import { decrypt } from '../../crypto/cipher.ts';
import { HistoryCipher } from '../../crypto/history-cipher.ts';
import { NumberKeys } from '../../crypto/number-keys.ts';
import type { Migration } from './migration.ts';

type Db = Kysely<{
  meta: { name: string; value: string };
  conversation_states: { id: string; state: string; outcome: number };
  history: { id: string; class: number; conversation_id: string | null; agent_id: string | null; record: Uint8Array };
  handoffs: { conversation_id: string; agent_id: string; outcome: number };
}>;

interface RunRecord {
  input: { human_phone_number?: string; arguments?: { exit_reason?: unknown } };
  trace?: PackedRun;
}

/** Fills the rows after an id, and returns the last one's id. */
type Fill = (db: Db, encryptionKey: Buffer, after: string) => Promise<string | undefined>;

const ROWS_AT_ONCE = 100;
const BATCHES_PER_COMMIT = 50;
const DEGRADED_CLASS: Record<number, number> = { 1: 4, 3: 5 };

const valuesOf = (rows: unknown[][]) => sql.join(rows.map((row) => sql`(${sql.join(row)})`));

const fillConversations: Fill = async (db, encryptionKey, after) => {
  const next = db.selectFrom('conversation_states').select(['id', 'state']).where('id', '>', after).orderBy('id');
  const rows = await next.limit(ROWS_AT_ONCE).execute();
  if (rows.length === 0) return undefined;
  const numbers = new NumberKeys(encryptionKey);
  const filled = rows.map(({ id, state }) => {
    const { agent, openedWith, call } = JSON.parse(decrypt(encryptionKey, id, state));
    return [id, openedWith ?? agent.id, numbers.keyOf(call.human_phone_number)];
  });
  await sql`with filled (id, opened_with, number) as (values ${valuesOf(filled)})
    update conversation_states set opened_with = filled.opened_with, number = filled.number
    from filled where filled.id = conversation_states.id`.execute(db);
  return rows.at(-1)?.id;
};

const fillRuns: Fill = async (db, encryptionKey, after) => {
  const next = db.selectFrom('history').select(['id', 'class', 'conversation_id', 'agent_id', 'record']);
  const rows = await next.where('id', '>', after).orderBy('id').limit(ROWS_AT_ONCE).execute();
  const [cipher, numbers] = [new HistoryCipher(encryptionKey), new NumberKeys(encryptionKey)];
  const runs = rows.map((row) => ({ ...row, ...cipher.decrypt<RunRecord>(row.id, 'record', row.record) }));
  const filled = runs.flatMap((run) => {
    const number = numbers.keyOf(run.input.human_phone_number);
    const hasFailedStep = Object.values(run.trace?.others ?? {}).some((other) => other?.status === 'failed');
    const degraded = hasFailedStep ? DEGRADED_CLASS[run.class] : undefined;
    return number || degraded || run.conversation_id ? [[run.id, degraded ?? run.class, number]] : [];
  });
  if (filled.length > 0) {
    await sql`with filled (id, class, number) as (values ${valuesOf(filled)})
      update history set class = cast(filled.class as smallint), number = filled.number, agent_id = coalesce(
        agent_id, (select opened_with from conversation_states where conversation_states.id = history.conversation_id))
      from filled where filled.id = history.id`.execute(db);
  }
  // Optree 0.1.0 kept only a conversation's last agent, so nobody knows which agent ran what came before a handoff.
  for (const { id, conversation_id, agent_id, input, trace } of runs) {
    const leaves = trace?.result.handed_off || input.arguments?.exit_reason === 'handoff';
    if (!leaves || agent_id || !conversation_id) continue;
    const earlier = db.updateTable('history').where('conversation_id', '=', conversation_id).where('id', '<=', id);
    await earlier.set({ agent_id: null }).execute();
  }
  return rows.at(-1)?.id;
};

/** Goes on from where it last stopped. Returns whether it has reached the end. */
async function fillSome(db: Db, encryptionKey: Buffer, name: string, fill: Fill): Promise<boolean> {
  const reached = await db.deleteFrom('meta').where('name', '=', name).returning('value').executeTakeFirst();
  let value = reached?.value ?? '';
  let batches = 0;
  for (; batches < BATCHES_PER_COMMIT; batches++) {
    const last = await fill(db, encryptionKey, value);
    if (last === undefined) break;
    value = last;
  }
  await db.insertInto('meta').values({ name, value }).execute();
  return batches < BATCHES_PER_COMMIT;
}

const FILLS = { filled_conversations: fillConversations, filled_runs: fillRuns };

/** Reads every stored run and conversation, so that they are found like new ones. */
export const filledSearches: Migration = async (_schema, _key, database, encryptionKey) => {
  const db = database as Db;
  for (const [name, fill] of Object.entries(FILLS)) {
    if (!(await fillSome(db, encryptionKey, name, fill))) return 'unfinished';
  }
  await db.deleteFrom('meta').where('name', 'in', Object.keys(FILLS)).execute();
  for (const statement of [
    sql`update conversation_states set outcome = 1 where id in (select conversation_id from history where class = 5)`,
    sql`update conversation_states set outcome = 2 where id in (select conversation_id from history where class = 2)`,
    sql`insert into handoffs select distinct conversation_id, agent_id, outcome
      from history join conversation_states on conversation_states.id = conversation_id where agent_id <> opened_with`,
    sql`create index history_by_agent on history (agent_id, class, id) where agent_id is not null`,
    sql`create index history_by_agent_tool on history (agent_id, tool_id, class, id) where agent_id is not null`,
    sql`create index history_by_number on history (number, class, id) where number is not null`,
    sql`create index conversations_by_outcome on conversation_states (outcome, id)`,
    sql`create index conversations_by_agent on conversation_states (opened_with, outcome, id)`,
    sql`create index conversations_by_number on conversation_states (number, outcome, id) where number is not null`,
    sql`create index conversations_to_forget on conversation_states (ended_at) where to_forget is not null`,
    sql`create index handoffs_by_agent on handoffs (agent_id, outcome, conversation_id)`,
    sql`create index calls_by_number on calls (number) where number is not null`,
  ]) {
    await statement.execute(db);
  }
  return undefined;
};
