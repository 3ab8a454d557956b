// Fills a stopped server's database with conversations and their runs, far faster than they could be run.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { openBlock, sealBlock } from '../crypto/blocks.ts';
import { encrypt } from '../crypto/cipher.ts';
import { HistoryCipher } from '../crypto/history-cipher.ts';
import { NumberKeys } from '../crypto/number-keys.ts';
import { Signer } from '../crypto/signer.ts';
import { type Db, idPrefixAt, ScrubQueries, type StoreLocation } from '../store/index.ts';
import { openBackend } from '../store/store.ts';

const RUNS_EACH = 10;
const SPAN_MS = 6 * 24 * 60 * 60 * 1000;
const ROWS_AT_ONCE = 500;

export interface ManyRuns {
  location: StoreLocation;
  encryptionKey: Buffer;
  runs: number;
  /** Published at version 1. The oldest two fifths of the conversations are the first agent's, with the first tool. */
  agentIds: string[];
  toolIds: string[];
}

/** The number of the nth conversation. Every twentieth has the first number, and each other number has two. */
export const numberAt = (n: number): string => `+1415${2_000_000 + (n % 20 ? n >> 1 : 0)}`;
export const callIdAt = (n: number): string => `call-${n}`;

async function addConversations(db: Db, wanted: ManyRuns): Promise<void> {
  const { encryptionKey, runs, agentIds } = wanted;
  const [numbers, calls] = [new NumberKeys(encryptionKey), new Signer(encryptionKey, 'platform call')];
  const [count, now] = [runs / RUNS_EACH, Date.now()];
  function rowAt(n: number) {
    const at = Math.floor(now - SPAN_MS * (1 - n / count));
    const id = `${idPrefixAt(at)}-7000-8000-${`${n}`.padStart(12, '0')}`;
    const agent = { id: agentIds[n < count * 0.4 ? 0 : 1 + (n % (agentIds.length - 1))] as string, version: 1 };
    const state = {
      agent,
      call: { human_phone_number: numberAt(n) },
      platform: { name: 'vapi', call_id: callIdAt(n) },
    };
    return {
      ...{ id, revision: 1, active_at: at, ended_at: at + 1000, opened_with: agent.id },
      state: encrypt(encryptionKey, id, JSON.stringify(state)),
      number: numbers.keyOf(numberAt(n)),
      platform_call: calls.signature(callIdAt(n)),
      outcome: n % 13 === 0 ? 2 : Number(n % 17 === 0),
    };
  }
  for (let from = 0; from < count; from += ROWS_AT_ONCE) {
    const rows = Array.from({ length: Math.min(ROWS_AT_ONCE, count - from) }, (_, n) => rowAt(from + n));
    await db.insertInto('conversation_states').values(rows).execute();
    await addRuns(
      db,
      wanted,
      rows.map(({ id }) => id),
    );
  }
}

/** Each run has a copy of a real run's record. The runs of one place and one minute share a block. */
async function addRuns(
  db: Db,
  { encryptionKey, agentIds: [firstAgent], toolIds: [firstTool, ...tools] }: ManyRuns,
  ids: string[],
): Promise<void> {
  const cipher = new HistoryCipher(encryptionKey);
  const model = await db
    .selectFrom('run_blocks')
    .selectAll()
    .where('id', 'not like', '%:%')
    .limit(1)
    .executeTakeFirstOrThrow();
  const json = openBlock(cipher, model)[0]?.json as string;
  for (const [minute, some] of Map.groupBy(ids, (id) => id.slice(0, 8))) {
    const blocks = Array.from({ length: RUNS_EACH }, (_, place) => {
      const runs = some.map((id) => ({ id: id.slice(0, 17) + place + id.slice(18), json }));
      return sealBlock(cipher, `${minute}:${ids[0]}:${place}`, runs);
    });
    await db.insertInto('run_blocks').values(blocks).execute();
  }
  const places = Array.from({ length: RUNS_EACH }, (_, k) => sql`(${`${k}`}, ${tools[k % tools.length]})`);
  await sql`with places (place, tool) as (values ${sql.join(places)}),
      model as materialized (select tool_name, plain_size from history order by id limit 1)
    insert into history (id, tool_id, tool_name, class, version, conversation_id, agent_id, number, route, duration_ms, plain_size, block)
    select substr(id, 1, 17) || place || substr(id, 19), case when opened_with = ${firstAgent} then ${firstTool} else tool end,
      tool_name, case when place <> '5' or outcome = 0 then 3 when outcome = 1 then 5 else 2 end,
      1, id, opened_with, number, '1 ' || place, 1, plain_size, substr(id, 1, 8) || ${`:${ids[0]}:`} || place
    from conversation_states cross join places cross join model where id in (${sql.join(ids)})`.execute(db);
}

/** The history must already hold one run. Its indexes are built again afterwards, which is quicker than keeping them. */
export async function fillWithRuns(wanted: ManyRuns): Promise<void> {
  const { db } = await openBackend(wanted.location);
  const isSqlite = 'sqliteFile' in wanted.location;
  const listed = isSqlite
    ? sql`select name, sql as definition from sqlite_schema`
    : sql`select indexname as name, indexdef as definition from pg_indexes`;
  const { rows: indexes } = await sql<{ name: string; definition: string }>`
    select * from (${listed}) as indexes where name like 'history_by_%'`.execute(db);
  if (isSqlite) {
    for (const pragma of ['journal_mode = off', 'synchronous = off', 'cache_size = -200000'])
      await sql.raw(`pragma ${pragma}`).execute(db);
  }
  await db.transaction().execute(async (tx) => {
    for (const { name } of indexes) await tx.schema.dropIndex(name).execute();
    await addConversations(tx, wanted);
    await sql`insert into handoffs select id, ${wanted.agentIds[0]}, outcome from conversation_states where id like '%7'`.execute(
      tx,
    );
    await sql`insert into run_flaws select id, tool_id, '1 5 request_timeout' from history where class in (2, 5)`.execute(
      tx,
    );
    for (const { definition } of indexes) await sql.raw(definition).execute(tx);
  });
  // PostgreSQL would have done both while a real history grew. A checkpoint of so much at once holds up commits.
  if (!isSqlite) for (const command of [sql`vacuum analyze`, sql`checkpoint`]) await command.execute(db);
  await db.destroy();
}

/** Resolves once a running server has cleared its files of all that was erased. */
export async function untilScrubbed(location: StoreLocation): Promise<void> {
  const { db } = await openBackend(location);
  while ((await new ScrubQueries(db).marks()).length > 0) await sleep(250);
  await db.destroy();
}
