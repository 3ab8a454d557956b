// Optree beside its peers, one at a time, on the same work.
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@optree/tree/testing';
import { Figures } from '../measure/figures.ts';
import { scratchFolder } from '../measure/launch.ts';
import { load } from '../measure/load.ts';
import { megabytesOf } from '../measure/processes.ts';
import type { BenchOptions, Suite } from '../suite.ts';
import { floor } from '../systems/floor.ts';
import { n8n } from '../systems/n8n.ts';
import { nodeRed } from '../systems/node-red.ts';
import { optree } from '../systems/optree.ts';
import type { System } from '../systems/system.ts';
import { startCarrierApi } from './carrier-api.ts';
import { shapes, type Workload, workloads } from './workloads.ts';

const SETTLE_MS = 3000;

async function measure(
  system: System,
  apiHost: string,
  all: Workload[],
  seconds: number,
  figures: Figures,
): Promise<void> {
  const port = await freePort();
  const site = { port, url: `http://127.0.0.1:${port}`, folder: scratchFolder(), apiHost };
  const answers = (): Promise<unknown> => load(system.call(site, all[0] as Workload), 1, { count: 1 });
  const record = (row: string, value: number): void => figures.add(row, system.name, value);

  const first = system.start(site);
  await system.deploy(site, first, all);
  await first.until(answers);
  await first.stop();

  const started = performance.now();
  const server = system.start(site);
  await server.until(answers);
  record('Start to first answer, ms', performance.now() - started);
  await sleep(SETTLE_MS);
  record('Memory when idle, MB', megabytesOf(server.pid));
  for (const workload of all) {
    const call = system.call(site, workload);
    await server.until(() => load(call, 4, { seconds }));
    record(`\`${workload.name}\` p50, ms`, (await load(call, 1, { seconds })).p50);
    record(`\`${workload.name}\` runs per second`, (await load(call, 16, { seconds })).perSecond);
  }
  record('Memory after load, MB', megabytesOf(server.pid));
  await system.check?.(site);
  await server.stop();
}

function suiteOf(title: string, systems: System[], workloadsOn: (api: string) => Workload[]): Suite {
  const chosen = ({ without }: BenchOptions): System[] =>
    systems.filter(({ name }) => !without.includes(name.toLowerCase()));
  return {
    install(options) {
      for (const system of chosen(options)) system.install?.();
    },
    async run(options) {
      const api = await startCarrierApi();
      const figures = new Figures();
      for (let round = 0; round < options.rounds; round++) {
        for (const system of chosen(options))
          await measure(system, api.host, workloadsOn(api.url), options.seconds ?? 2, figures);
      }
      await api.stop();
      figures.print(title, optree.name);
    },
  };
}

export const suite: Suite = suiteOf('Live runs', [optree, nodeRed, n8n, floor], workloads);
export const shapesSuite: Suite = suiteOf('Other trees with no script', [optree, nodeRed, floor], shapes);
