import { HttpError } from '../http/errors.ts';
import type { Described } from './draft-rows.ts';
import type { DraftQueries } from './queries.ts';

export type Holders = Record<'agents' | 'tasks', Pick<DraftQueries<Described, unknown>, 'holding'>>;

/** Throws a 409 while the draft or the live version of an agent or a task holds a tool or a task. */
export async function refuseIfInUse(queries: Holders, id: string, subject: string): Promise<void> {
  const holders = new Set([
    ...(await queries.agents.holding(id)).map(({ name }) => `the agent "${name}"`),
    ...(await queries.tasks.holding(id)).map(({ name }) => `the task "${name}"`),
  ]);
  if (holders.size > 0) throw new HttpError('in_use', { subject, holders: [...holders] });
}
