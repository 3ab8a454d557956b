import { type Known, keysReadBy, listOperations, type Operation, scriptSource } from '@optree/tree';

export const PHONE_FIELDS = [
  ['human_phone_number', 'Caller’s number', '+15550100'],
  ['agent_phone_number', 'Agent’s number', '+15550199'],
  ['direction', 'Direction', 'inbound'],
] as const;

/** Templates are parsed once for each operation. A script's reads are not cached, since they arrive later. */
const known = new WeakMap<Operation, string[]>();

function ownReads(operation: Operation, script: Known['script']): string[] {
  const reads =
    known.get(operation) ??
    keysReadBy(operation, script).flatMap(({ root, key }) => {
      const isVar = root === 'vars' && key !== 'timezone';
      return isVar || (root === 'system_vars' && PHONE_FIELDS.some(([name]) => name === key)) ? `${root}.${key}` : [];
    });
  if (!scriptSource(operation)) known.set(operation, reads);
  return reads;
}

/** What a tree reads that only a call or an agent supplies, such as `vars.api`, each once. */
export function contextReads(
  operations: readonly Operation[] | null | undefined,
  script: Known['script'] = () => undefined,
): string[] {
  return [...new Set(listOperations(operations ?? []).flatMap(({ operation }) => ownReads(operation, script)))];
}

export function phoneFieldsIn(reads: readonly string[]): (typeof PHONE_FIELDS)[number][] {
  return PHONE_FIELDS.filter(([key]) => reads.includes(`system_vars.${key}`));
}

export function varsIn(reads: readonly string[]): string[] {
  return reads.flatMap((read) => (read.startsWith('vars.') ? read.slice('vars.'.length) : []));
}
