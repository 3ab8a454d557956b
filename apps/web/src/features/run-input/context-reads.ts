import { type Operation, readsOf } from '@optree/tree';

export const PHONE_FIELDS = [
  ['human_phone_number', 'Caller’s number', '+15550100'],
  ['agent_phone_number', 'Agent’s number', '+15550199'],
  ['direction', 'Direction', 'inbound'],
] as const;

/** Each operation's reads are cached, since an edit replaces only the edited operation and the `if`s around it. */
const known = new WeakMap<Operation, readonly string[]>();

function ownReads(operation: Operation): string[] {
  return readsOf(operation).flatMap(({ root, path: [key] }) => {
    const isVar = root === 'vars' && key !== undefined && key !== 'timezone';
    return isVar || (root === 'system_vars' && PHONE_FIELDS.some(([name]) => name === key)) ? `${root}.${key}` : [];
  });
}

/** What a tree's templates read that only a call or an agent supplies, such as `vars.api`, each once. */
export function contextReads(operations: readonly Operation[] | null | undefined): string[] {
  const all = new Set<string>();
  for (const operation of operations ?? []) {
    let reads = known.get(operation);
    if (!reads) {
      const below = operation.kind === 'if' ? [operation.then, operation.else].flatMap(contextReads) : [];
      reads = [...ownReads(operation), ...below];
      known.set(operation, reads);
    }
    for (const read of reads) all.add(read);
  }
  return [...all];
}

export function phoneFieldsIn(reads: readonly string[]): (typeof PHONE_FIELDS)[number][] {
  return PHONE_FIELDS.filter(([key]) => reads.includes(`system_vars.${key}`));
}

export function varsIn(reads: readonly string[]): string[] {
  return reads.flatMap((read) => (read.startsWith('vars.') ? read.slice('vars.'.length) : []));
}
