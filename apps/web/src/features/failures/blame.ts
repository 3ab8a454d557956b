import type { ErrorType, Kind, Step } from '@optree/tree';

export interface Blame {
  /** Whose problem it is. */
  title: string;
  /** What to do. */
  advice: string;
}

const BLAMES: Record<ErrorType, Blame> = {
  arguments: {
    title: 'The arguments do not fit the schema',
    advice:
      'Nothing ran. Correct the arguments, or the schema if they were right. A model is told this, and can try again.',
  },
  tool_config: { title: 'A problem in this tool', advice: 'Change the operation, then replay the run.' },
  tool_auth: {
    title: 'A secret is missing from this workspace',
    advice: 'Nothing ran, because a tool’s secrets are loaded before its first operation.',
  },
  endpoint_error: {
    title: 'A problem with the API’s answer',
    advice: 'If that status is normal, add it under “Expected statuses” and branch on the result.',
  },
  endpoint_unreachable: {
    title: 'The API could not be reached',
    advice: 'Check the host in the URL, and that the API is up and open to this server.',
  },
  timeout: {
    title: 'The API was too slow',
    advice:
      'If it is always this slow, raise the timeout and mark the tool long-running, so that the agent keeps talking.',
  },
  code_error: { title: 'A problem in the script', advice: 'Fix the script, then replay the run.' },
  cancelled: {
    title: 'The run was cancelled',
    advice: 'A request that was already sent may still have had its effect.',
  },
  platform: {
    title: 'A problem in Optree, not in your tool',
    advice: 'Run it again. If it keeps failing, look for this run’s id in the server’s log.',
  },
};

/** Where it is not an API that was waited for. */
const BY_KIND: { [K in Kind]?: { [Type in ErrorType]?: Blame } } = {
  code: {
    timeout: {
      title: 'The script ran out of time',
      advice: 'Look for an endless loop or a slow fetch, or raise its timeout.',
    },
  },
  frontend_rpc: {
    endpoint_error: {
      title: 'A problem in the page',
      advice: 'Look at the handler that the page registered for this method.',
    },
    endpoint_unreachable: {
      title: 'No page is connected',
      advice: 'The page must call connectPage before the tool runs.',
    },
    timeout: { title: 'The page was too slow', advice: 'Check that its handler returns, or raise the timeout.' },
  },
  transfer: {
    endpoint_error: {
      title: 'Nobody took the transfer',
      advice: 'The transfer’s “on failure” decides whether the call ends or the model explains.',
    },
  },
};

const NO_MOCK: Blame = {
  title: 'A request has no mock',
  advice: 'It was not sent. Mock it, or run from the Test tab with the network set to Real.',
};

/** A step's own hint takes the place of the general advice. */
export function blameOf(type: ErrorType, step?: Step): Blame {
  if (step?.error?.includes('There is no mock for ')) return NO_MOCK;
  const { title, advice } = (step && BY_KIND[step.kind]?.[type]) ?? BLAMES[type];
  return {
    title: refusedHost(step?.hint) ? 'This workspace does not allow that host' : title,
    advice: step?.hint?.replaceAll('`', '').replace('in on_status', 'under “Expected statuses”') ?? advice,
  };
}

/** The `host:port` that the guard refused, as its hint names it. One that a mask hides cannot be offered. */
export function refusedHost(hint: string | undefined): string | undefined {
  const host = /^To allow it, add `([^`]+)`/.exec(hint ?? '')?.[1];
  return host && !/\[(?:secret:|hidden)/.test(host) ? host : undefined;
}

export function missingSecret(type: ErrorType, error: string): string | undefined {
  return type === 'tool_auth' ? /secret named (\w+)/.exec(error)?.[1] : undefined;
}
