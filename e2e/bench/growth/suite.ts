// What authors wait for, in a usual workspace and in ones ten and a hundred times its size.
import { ok } from 'node:assert';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { postgresBinaries, startPostgres } from '@optree/server/testing';
import { say, toolOf } from '@optree/tree/testing';
import { diffTools } from '../../../apps/web/src/features/diff/diff-tools.ts';
import { OPTREE_BIN, onPostgres, Product } from '../../support/product.ts';
import { Figures, millisecondsOf } from '../measure/figures.ts';
import { scratchFolder } from '../measure/launch.ts';
import { load } from '../measure/load.ts';
import { megabytesOf } from '../measure/processes.ts';
import type { Suite } from '../suite.ts';
import { largeTool, RUN_INPUT } from './large-tool.ts';

const USUAL = { operations: 50, tools: 10, runs: 1000 };

function listOverMcp({ url, key }: Product): Promise<unknown> {
  const headers = { authorization: `Bearer ${key}`, accept: 'application/json, text/event-stream' };
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  return load({ url: `${url}/mcp`, headers, body, proof: '"note"' }, 1, { count: 1 });
}

async function fill(product: Product, scale: number): Promise<void> {
  const { client, url, key } = product;
  for (let index = 0; index < USUAL.tools * scale; index++) {
    await client.tools.publish((await client.tools.create(largeTool(`tool_${index}`, USUAL.operations, 0))).id);
  }
  await client.tools.create(toolOf([], { name: 'worked_on' }));
  await client.tools.publish((await client.tools.create(toolOf([say('Noted.')], { name: 'note' }))).id);
  const call = { url: `${url}/v1/tools/note/invoke`, headers: { authorization: `Bearer ${key}` } };
  await load({ ...call, body: {}, proof: 'Noted.' }, 8, { count: USUAL.runs * scale });
  // A list waits for the runs that are still to be written.
  await client.runs.list();
  await listOverMcp(product);
}

/** Each task has a new edition of the tool, so that no cache of compiled scripts helps it. */
function tasksOf(product: Product, size: number): Record<string, (edition: number) => () => unknown> {
  const { client, url, key } = product;
  const file = join(scratchFolder(), 'pushed.json');
  const cli = (...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, [OPTREE_BIN, ...args, file], { env: { OPTREE_URL: url, OPTREE_KEY: key } });
  const draftOf = (edition: number) => largeTool('worked_on', size, edition);
  return {
    // The large tools sort last, and their runs are written by now, so each first page holds as much at every scale.
    'Tools list, first ten': () => () => client.tools.list({ limit: USUAL.tools }),
    'Runs list': () => () => client.runs.list(),
    'Failed runs list': () => () => client.runs.list({ ok: false }),
    Validate(edition) {
      const draft = draftOf(edition);
      return async () => ok((await client.tools.validate('worked_on', { draft })).errors.length === 0);
    },
    Save(edition) {
      const draft = draftOf(edition);
      return () => client.tools.update('worked_on', draft);
    },
    'Publish, with its saved test': () => () => client.tools.publish('worked_on'),
    'The next call of another tool': () => async () => ok((await client.tools.invoke('note')).ok),
    "MCP's next list of tools": () => () => listOverMcp(product),
    'Test run'(edition) {
      const draft = draftOf(edition);
      return async () => ok((await client.tools.run('worked_on', { ...RUN_INPUT, draft })).steps.length === size);
    },
    'Version diff'(edition) {
      const [before, after] = [draftOf(0), draftOf(edition)];
      after.operations?.unshift(...after.operations.splice(size / 2, size / 10));
      return () => ok(diffTools(before, after).length > 0);
    },
    '`optree test`'(edition) {
      writeFileSync(file, JSON.stringify(largeTool('worked_on_in_git', size, edition), null, 2));
      return () => cli('test');
    },
    '`optree push`': () => () => cli('push'),
  };
}

async function measure(title: string, rounds: number, settings: () => Promise<NodeJS.ProcessEnv>): Promise<void> {
  const figures = new Figures();
  let edition = 0;
  for (const scale of [1, 10, 100]) {
    const product = await Product.launch(await settings());
    try {
      await fill(product, scale);
      const tasks = Object.entries(tasksOf(product, USUAL.operations * scale));
      for (let round = 0; round < rounds; round++) {
        for (const [name, task] of tasks)
          figures.add(`${name}, ms`, `× ${scale}`, await millisecondsOf(task(++edition)));
      }
      figures.add("The server's memory afterwards, MB", `× ${scale}`, megabytesOf(product.pid as number));
    } finally {
      await product.dispose();
    }
  }
  figures.print(title);
}

export const suite: Suite = {
  install: postgresBinaries,
  async run({ rounds }) {
    await measure('Growth on SQLite', rounds, async () => ({}));
    const postgres = await startPostgres();
    await measure('Growth on PostgreSQL', rounds, async () => onPostgres(await postgres.createDatabase()));
    await postgres.stop();
  },
};
