const LONGEST = 64;

/** What every name that `freeName` may give starts with. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)_\d{1,3}$/, '').slice(0, LONGEST - '_9999'.length);
}

/** `wanted` if no tool has it, or else the first of `wanted_2`, `wanted_3`… that none has. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stemOf(wanted)}_${number}`;
  return name;
}

/** What is typed into a name field, with what separates words made into `_`. */
export function asTyped(text: string): string {
  return text.replace(/[\s-]/g, '_');
}
