// What a version of an agent or a task runs, and how that differs from what is live now.
import type { AgentRelease, StoredAgent } from '@optree/client';
import type { DraftIdentity } from '../drafts/draft-rows.ts';
import type { VersionSummary } from '../drafts/version-queries.ts';
import type { AgentTable, AgentVersion, Pin } from './agent-version.ts';
import type { Queries } from './queries.ts';
import { loadPins } from './review.ts';

type LiveState = Pick<StoredAgent, 'pins' | 'behind'>;

export async function releaseOf(
  queries: Queries,
  { version, published_at, frozen }: VersionSummary & { frozen: AgentVersion },
): Promise<AgentRelease> {
  const tools = (await loadPins(queries, frozen.pins)).map(({ pin: { tool_id, version, place, task }, tool }) => {
    const task_id = frozen.tasks.find(({ name }) => name === task)?.id ?? null;
    return { tool_id, name: tool.name, version, place, task_id };
  });
  const tasks = frozen.tasks.map(({ id, name }) => ({ task_id: id, name }));
  return { version, published_at, name: frozen.source.name, tasks, tools };
}

function keyOf({ tool_id, version }: Pin): string {
  return `${tool_id} ${version}`;
}

function hasTaskAsIs({ pins }: AgentVersion, name: string, task: AgentVersion): boolean {
  const held = pins.filter((pin) => pin.task === name);
  return name === task.source.name && held.map(keyOf).join() === task.pins.map(keyOf).join();
}

/** Returns a function that tells the live state of any number of records, and reads what they share only once. */
export async function liveStates(
  queries: Queries,
  table: AgentTable,
): Promise<(record: Pick<DraftIdentity, 'id' | 'published_version'>) => Promise<LiveState>> {
  const identities = [...(await queries.tools.identities()), ...(await queries.tasks.identities())];
  const live = new Map(identities.map(({ id, published_version }) => [id, published_version]));
  const tasks = new Map<string, ReturnType<Queries['tasks']['versions']['get']>>();

  async function liveTask(id: string): Promise<AgentVersion | undefined> {
    if (!tasks.has(id)) tasks.set(id, queries.tasks.versions.get(id, live.get(id) ?? 0));
    return (await tasks.get(id))?.frozen;
  }

  return async ({ id, published_version }) => {
    if (published_version === null) return { pins: [], behind: { tools: [], tasks: [], task_tools: [] } };
    const { frozen } = await queries[table].versions.require(id, published_version);
    const old = frozen.pins.filter(({ tool_id, version }) => live.get(tool_id) !== version);
    const idsOf = (pins: Pin[]): string[] => [...new Set(pins.map(({ tool_id }) => tool_id))];
    const behind: LiveState['behind'] = {
      tools: idsOf(old.filter(({ task }) => task === undefined)),
      tasks: [],
      task_tools: idsOf(old.filter(({ task }) => task !== undefined)),
    };
    for (const { id, name } of frozen.tasks) {
      const task = await liveTask(id);
      if (task && !hasTaskAsIs(frozen, name, task)) behind.tasks.push(id);
    }
    const pins = new Map(frozen.pins.map((pin) => [keyOf(pin), { tool_id: pin.tool_id, version: pin.version }]));
    return { pins: [...pins.values()], behind };
  };
}
