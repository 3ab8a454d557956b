import { searchText, searchWords } from '@optree/client';

interface Searchable {
  label: string;
  detail?: string;
  keywords?: string;
}

/** The items that hold every word of `search`. Those whose label starts with it come first, then those that hold it. */
export function rankBySearch<Item extends Searchable>(items: readonly Item[], search: string): Item[] {
  const [phrase, words] = [searchText(search), searchWords(search)];
  const ranks: [Item[], Item[], Item[]] = [[], [], []];
  for (const item of items) {
    const text = `${item.label} ${item.detail ?? ''} ${item.keywords ?? ''}`.toLowerCase();
    if (!words.every((word) => text.includes(word))) continue;
    const at = searchText(item.label).indexOf(phrase);
    ranks[at === 0 ? 0 : at > 0 ? 1 : 2].push(item);
  }
  return ranks.flat();
}
