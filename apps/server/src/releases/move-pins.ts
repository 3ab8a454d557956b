import { type FrozenTool, isError } from '@optree/tree';
import { type AgentTable, type AgentVersion, NOUNS, usesOfVersion } from '../agents/agent-version.ts';
import { loadPins, pinIssues } from '../agents/review.ts';
import type { NewVersion } from '../drafts/version-queries.ts';
import { refusal } from '../http/errors.ts';
import type { Queries } from './queries.ts';

export interface PinMove {
  table: AgentTable;
  id: string;
  next: NewVersion<AgentVersion>;
}

/**
 * A new version for each live agent that pins another version of a tool, which differs in that pin alone.
 * Their tasks move too, or publishing such an agent again would take the old version back.
 * `version` need not be stored yet. Throws a 400 if a move would break a rule.
 */
export async function planPinMoves(
  queries: Queries,
  toolId: string,
  version: number,
  tool: FrozenTool,
): Promise<PinMove[]> {
  const moves: PinMove[] = [];
  const theirTasks = new Set<string>();
  for (const table of ['agents', 'tasks'] as const) {
    const behind = (await queries[table].holding(toolId)).filter(
      ({ id, pinned }) => pinned && pinned !== version && (table === 'agents' || theirTasks.has(id)),
    );
    for (const [id, holder] of new Map(behind.map((each) => [each.id, each]))) {
      const liveName = holder.live_name as string;
      const before = (await queries[table].versions.require(id, holder.published_version as number)).frozen;
      const pins = (await loadPins(queries, before.pins)).map((loaded) =>
        loaded.pin.tool_id === toolId ? { pin: { ...loaded.pin, version }, tool } : loaded,
      );
      const issues = await pinIssues(queries, { id, name: liveName }, pins);
      if (issues.some(isError)) throw refusal('cannot_move_pin', issues, { noun: NOUNS[table], name: holder.name });
      const frozen = { ...before, pins: pins.map(({ pin }) => pin) };
      const next = { source: frozen.source, liveName, frozen, changelog: null, uses: usesOfVersion(frozen) };
      moves.push({ table, id, next });
      for (const task of frozen.tasks) theirTasks.add(task.id);
    }
  }
  return moves;
}
