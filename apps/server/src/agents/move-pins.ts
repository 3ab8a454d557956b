import { isError } from '@optree/tree';
import { refusal } from '../http/errors.ts';
import type { Queries } from '../store/index.ts';
import { type AgentTable, NOUNS, usesOfVersion } from './agent-version.ts';
import { pinIssues } from './review.ts';

/**
 * Gives each live agent that pins another version of a tool a new version, which differs in that pin alone.
 * Their tasks move too, or publishing such an agent again would take the old version back.
 * Throws a 400 if that would break a rule, which undoes the transaction.
 */
export async function movePins(tx: Queries, toolId: string, version: number): Promise<void> {
  const theirTasks = new Set<string>();
  async function move(table: AgentTable, isConcerned: (id: string) => boolean): Promise<void> {
    const behind = (await tx[table].holding(toolId)).filter(
      ({ id, pinned }) => pinned && pinned !== version && isConcerned(id),
    );
    for (const { id, name, published_version, live_name } of new Map(
      behind.map((holder) => [holder.id, holder]),
    ).values()) {
      const before = (await tx[table].versions.require(id, published_version as number)).frozen;
      const frozen = {
        ...before,
        pins: before.pins.map((pin) => (pin.tool_id === toolId ? { ...pin, version } : pin)),
      };
      const issues = await pinIssues(tx, { id, name: live_name as string }, frozen.pins);
      if (issues.some(isError))
        throw refusal(400, issues, `The ${NOUNS[table]} "${name}" cannot take this version, so nothing was changed.`);
      await tx[table].versions.publish(id, {
        source: frozen.source,
        liveName: live_name as string,
        frozen,
        changelog: null,
        uses: usesOfVersion(frozen),
      });
      for (const task of frozen.tasks) theirTasks.add(task.id);
    }
  }
  await move('agents', () => true);
  await move('tasks', (id) => theirTasks.has(id));
}
