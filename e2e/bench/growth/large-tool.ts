import type { Operation, Tool } from '@optree/tree';
import { http, keeps, say, script, set, takes, toolOf } from '@optree/tree/testing';

const STOCK = 'https://stock.example/items';

export const RUN_INPUT = { arguments: { sku: 'K7' }, mocks: { http: [{ url: STOCK, body: { left: 12 } }] } };

/** Every operation runs. One in ten is a mocked request, and one in fifty a script that `edition` makes new. */
export function largeTool(name: string, size: number, edition: number): Tool {
  function operationAt(index: number): Operation {
    if (index % 50 === 9) return script(`return { edition: ${edition}, left: input.tooldata.left - ${index} };`);
    if (index % 10 === 0) return http(`${STOCK}?sku={{args.sku}}&shelf=${index}`, {}, keeps('left'));
    if (index % 10 === 5) return say(`Shelf ${index} has {{tooldata.left}} left, as of count ${edition}.`);
    return set(`shelf${index}`, '{{args.sku}}: {{tooldata.left}}');
  }
  return toolOf(
    Array.from({ length: size }, (_, index) => operationAt(index)),
    { name, ...takes('sku'), tests: [{ name: 'Counts every shelf', ...RUN_INPUT, expect: { ok: true } }] },
  );
}
