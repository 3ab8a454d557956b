// Ten minutes of mixed work on two servers that share a PostgreSQL. Halfway, one is killed and started again.
import { AssertionError, ok } from 'node:assert';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Optree } from '@optree/client';
import { postgresBinaries, startPostgres } from '@optree/server/testing';
import { onPostgres, Product } from '../../support/product.ts';
import { startCarrierApi } from '../live/carrier-api.ts';
import { median, printTable } from '../measure/figures.ts';
import { megabytesOf } from '../measure/processes.ts';
import type { Suite } from '../suite.ts';
import { expectWholeHistory, readMetric } from '../systems/optree.ts';
import { prepareTraffic, type Receipt } from './traffic.ts';

/** How many do each kind of visit at once, and how long each rests between visits. */
const CROWD = { lookup: [4, 0], mixed: [2, 0], misbehave: [1, 0], converse: [1, 50], author: [1, 250] } as const;
const PARTS = 5;
const MOST_GROWTH = 1.15;

async function soak(survivor: Product, victim: Product, api: string, ms: number): Promise<void> {
  const visits = await prepareTraffic(survivor.client, api);
  // Lets the second server hear of the agent.
  await sleep(500);
  const end = Date.now() + ms;
  const receipts: Receipt[] = [];
  const wrong: unknown[] = [];
  const counts = new Map<string, number>();
  const count = (what: string): unknown => counts.set(what, (counts.get(what) ?? 0) + 1);
  let victimIsUp = true;
  let kills = 0;
  const anyServer = (): Optree => (victimIsUp && randomInt(2) ? victim : survivor).client;

  async function keepVisiting(kind: keyof typeof visits, restMs: number): Promise<void> {
    for (; Date.now() < end; await sleep(restMs)) {
      const killsBefore = kills;
      try {
        await visits[kind](anyServer, (receipt) => receipts.push(receipt));
        count(`Right answers: ${kind}`);
      } catch (error) {
        if (kills > killsBefore && !(error instanceof AssertionError)) count('Cut off by the kill');
        else wrong.push(error);
      }
    }
  }

  async function killHalfway(): Promise<void> {
    await sleep(ms / 2);
    [victimIsUp, kills] = [false, 1];
    await victim.stop('SIGKILL');
    await victim.start();
    victimIsUp = true;
  }

  const parts = Array.from({ length: PARTS }, () => ({ total: [] as number[], heap: [] as number[] }));
  async function watchMemory(): Promise<void> {
    for (let left = ms; left > 0; left = end - Date.now()) {
      const part = parts[Math.floor((PARTS * (ms - left)) / ms)];
      part?.total.push(megabytesOf(survivor.pid as number));
      part?.heap.push((await readMetric('process_old_heap_bytes', survivor.url, survivor.key)) / 2 ** 20);
      await sleep(1000);
    }
  }

  const crowd = Object.entries(CROWD).flatMap(([kind, [size, restMs]]) =>
    Array.from({ length: size }, () => keepVisiting(kind as keyof typeof visits, restMs)),
  );
  await Promise.all([...crowd, killHalfway(), watchMemory()]);
  const lost: unknown[] = [];
  for (const receipt of receipts) await receipt(anyServer()).catch((error) => lost.push(error));

  const levels = parts.map(({ total }) => median(total));
  const troughs = parts.map(({ heap }) => Math.min(...heap));
  printTable(
    `Soak of ${ms / 1000} s`,
    ['', 'Figure'],
    [
      ...[...counts].sort(),
      ['Wrong answers', wrong.length],
      ['Answered writes read back', receipts.length],
      ['Answered writes lost', lost.length],
      ["The surviving server's memory in each fifth, MB", levels.map(Math.round).join(', ')],
      ["Its old heap's low point in each fifth, MB", troughs.map((size) => size.toFixed(1)).join(', ')],
    ],
  );
  if (wrong.length + lost.length > 0) throw new AggregateError([...wrong, ...lost].slice(0, 10), 'The soak failed.');
  // The first fifth is the warm-up, so either of the first two may be the level.
  for (const [first = 0, second = 0, ...later] of [levels, troughs]) {
    ok(Math.max(...later) <= Math.max(first, second) * MOST_GROWTH, 'Memory grew.');
  }
  await expectWholeHistory(survivor.url, survivor.key);
}

export const suite: Suite = {
  install: postgresBinaries,
  async run({ seconds = 600 }) {
    const [api, postgres] = await Promise.all([startCarrierApi(), startPostgres()]);
    const settings = { ...onPostgres(await postgres.createDatabase()), OPTREE_ALLOW_HOSTS: api.host };
    const servers = await Promise.all([Product.launch(settings), Product.launch(settings)]);
    try {
      await soak(...servers, api.url, seconds * 1000);
    } finally {
      await Promise.all(servers.map((server) => server.dispose()));
      await Promise.all([api.stop(), postgres.stop()]);
    }
  },
};
