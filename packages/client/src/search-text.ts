/** Text as it is searched and sorted: in lower case, with one space for each run of spaces and `_`. */
export function searchText(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, ' ');
}

/** The words that a text must hold to match a search. */
export function searchWords(search: string): string[] {
  return searchText(search).match(/\S+/g) ?? [];
}
