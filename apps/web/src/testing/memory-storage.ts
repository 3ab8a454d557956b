/** A browser's storage, whose entries are its own keys. */
export function memoryStorage(): Storage {
  const entries = Object.create({
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(entries, { [key]: value }),
    removeItem: (key: string) => delete entries[key],
  });
  return entries;
}
