/** An agent, and all that it can hand off to, directly or through others. `load` gives nothing for an unknown one. */
export async function reachableFrom<Agent>(
  first: Agent,
  targetsOf: (agent: Agent) => readonly string[],
  load: (idOrName: string) => Promise<Agent | undefined>,
): Promise<Agent[]> {
  const reached = [first];
  const targets = new Set(targetsOf(first));
  for (const target of targets) {
    const agent = await load(target);
    if (!agent) continue;
    reached.push(agent);
    for (const next of targetsOf(agent)) targets.add(next);
  }
  return reached;
}
