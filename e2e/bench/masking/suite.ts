// What masking adds to a run, as the sensitive values and the workspace's secrets grow.
import { ok } from 'node:assert';
import { http, startLoopbackApi, toolOf } from '@optree/tree/testing';
import { Product } from '../../support/product.ts';
import { Figures, median, millisecondsOf } from '../measure/figures.ts';
import type { Suite } from '../suite.ts';

const CALLS = 9;

function rowsOf(length: number): { id: string; name: string; born: string }[] {
  return Array.from({ length }, (_, at) => ({
    id: crypto.randomUUID(),
    name: `Patient number ${at}`,
    born: new Date(at * 86_400_000).toISOString().slice(0, 10),
  }));
}

export const suite: Suite = {
  async run({ rounds }) {
    const api = await startLoopbackApi();
    const product = await Product.launch({ OPTREE_ALLOW_HOSTS: api.host });
    const { client } = product;
    const [bySize, bySecrets] = [new Figures(), new Figures()];

    async function timer(rows: number, sensitive: boolean): Promise<() => Promise<number>> {
      const name = `rows_${rows}_${sensitive}`;
      const publish_fields = [{ path: 'rows', store: 'tooldata' as const, sensitive }];
      await client.tools.create(
        toolOf([http(api.route({ rows: rowsOf(rows) }).url, {}, { publish_fields })], { name }),
      );
      await client.tools.publish(name);
      const call = async (): Promise<void> => {
        const { llm_response } = await client.tools.invoke(name, {});
        ok(llm_response?.includes(sensitive ? '"name":"[hidden]"' : 'Patient number'));
      };
      return async () => {
        const times: number[] = [];
        while (times.length < CALLS) times.push(await millisecondsOf(call));
        return median(times);
      };
    }

    try {
      for (const rows of [1000, 4000, 8000]) {
        for (const sensitive of [false, true]) {
          const time = await timer(rows, sensitive);
          const column = sensitive ? 'Sensitive, ms' : 'Not sensitive, ms';
          for (let round = 0; round < rounds; round++) bySize.add(`${rows} rows`, column, await time());
        }
      }
      const time = await timer(1, false);
      let made = 0;
      for (const count of [0, 1, 1000]) {
        while (made < count)
          await client.secrets.set({ name: `KEY_${made++}`, value: `sk_live_${crypto.randomUUID()}` });
        for (let round = 0; round < rounds; round++) bySecrets.add(`${count} secrets`, 'A small run, ms', await time());
      }
    } finally {
      await product.dispose();
      await api.close();
    }
    bySize.print('Masking a published list');
    bySecrets.print("Masking the workspace's secrets");
  },
};
