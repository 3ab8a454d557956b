// Finds credentials across a conversation's tools, since one tool may obtain a token that only another one sends.
import { type KnownCredentials, type Plan, reachableFrom, sharedCredentials } from '@optree/runtime';
import { handoffTargets, oncePer } from '@optree/tree';
import { noneIfRefused } from '../http/errors.ts';
import { StoreUnavailableError } from '../store/index.ts';
import { type LiveAgent, type LiveAgents, plansOf } from './live-agents.ts';

interface Analysis {
  plans: Plan[];
  targets: string[];
  /** The credential paths that were last computed, and the agents' versions that they were computed for. */
  shared?: { versions: string; paths: KnownCredentials['paths'] };
}

const analysisOf = oncePer((agent: LiveAgent): Analysis => {
  const plans = plansOf(agent);
  return { plans, targets: [...new Set(plans.flatMap(({ tool }) => handoffTargets(tool)))] };
});

async function currentPaths(agents: LiveAgents, agent: LiveAgent): Promise<KnownCredentials['paths']> {
  const analysis = analysisOf(agent);
  const reached = await reachableFrom(
    agent,
    (each) => analysisOf(each).targets,
    (target) => agents.live(target).catch(noneIfRefused),
  );
  const versions = reached.map(({ id, version }) => `${id} ${version}`).join();
  if (analysis.shared?.versions !== versions) {
    analysis.shared = { versions, paths: sharedCredentials(reached.flatMap((each) => analysisOf(each).plans)) };
  }
  return analysis.shared.paths;
}

/**
 * The last argument is what a conversation remembers. While the database is down, the paths that were last computed
 * stand. With none, this throws, since a run would show what it should hide.
 */
export async function credentialsOf(
  agents: LiveAgents,
  agent: LiveAgent,
  { hidden, masked }: Omit<KnownCredentials, 'paths'> = { hidden: [], masked: {} },
): Promise<KnownCredentials> {
  const paths = await currentPaths(agents, agent).catch((error) => {
    const { shared } = analysisOf(agent);
    if (shared && error instanceof StoreUnavailableError) return shared.paths;
    throw error;
  });
  return { hidden, masked, paths };
}
