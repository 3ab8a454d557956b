import type { List, Paging } from './api/common.ts';

const PAGE_SIZE = 200;

/** Every item of a paged list: `listAll((page) => optree.secrets.list(page))`. */
export async function listAll<Item>(list: (page: Paging) => Promise<List<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  for (let more = true; more; ) {
    const page = await list({ limit: PAGE_SIZE, offset: items.length });
    items.push(...page.items);
    more = page.has_more;
  }
  return items;
}
