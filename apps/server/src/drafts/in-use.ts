import type { Dependent } from '@optree/client';
import { HttpError } from '../http/errors.ts';
import type { NamedDraft } from './draft-rows.ts';
import type { DraftQueries } from './queries.ts';

export type Holders = Record<'agents' | 'tasks', Pick<DraftQueries<NamedDraft, unknown>, 'holding'>>;

/** The agents and tasks whose draft or live version holds a tool or a task. */
export async function holdersOf(queries: Holders, target: string): Promise<Dependent[]> {
  const holders = new Map<string, Dependent>();
  for (const type of ['agent', 'task'] as const) {
    for (const { id, name } of await queries[`${type}s`].holding(target)) holders.set(id, { type, id, name });
  }
  return [...holders.values()];
}

/** Throws a 409 while the draft or the live version of an agent or a task holds a tool or a task. */
export async function refuseIfInUse(queries: Holders, id: string, subject: string): Promise<void> {
  const holders = (await holdersOf(queries, id)).map(({ type, name }) => `the ${type} "${name}"`);
  if (holders.length > 0) throw new HttpError('in_use', { subject, holders });
}
