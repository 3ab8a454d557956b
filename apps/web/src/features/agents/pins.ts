import type { StoredAgent, ToolSummary } from '@optree/client';

type Pins = StoredAgent['pins'];
type Tools = ReadonlyMap<string, Pick<ToolSummary, 'published_version'>>;

/** The ids of the tools that are pinned at another version than their live one. */
export function toolsBehind(pins: Pins, tools: Tools | undefined): Set<string> {
  const behind = pins.filter(({ tool_id, version }) => (tools?.get(tool_id)?.published_version ?? version) !== version);
  return new Set(behind.map(({ tool_id }) => tool_id));
}

/** The version at which a tool is attached. A task may bring a second one, so the live version wins if it is there. */
export function pinnedVersion(pins: Pins, toolId: string, live: number | null): number | undefined {
  const versions = pins.filter(({ tool_id }) => tool_id === toolId).map(({ version }) => version);
  return versions.find((version) => version === live) ?? versions[0];
}

/** Whether an agent runs each tool of a task at the version that the live task pins. */
export function coversTask(agentPins: Pins, taskPins: Pins): boolean {
  return taskPins.every((pin) => pinnedVersion(agentPins, pin.tool_id, pin.version) === pin.version);
}
