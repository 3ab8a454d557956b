import { Runtime } from '@optree/runtime';
import { Gate } from './access/gate.ts';
import { LiveAgents } from './agents/live-agents.ts';
import { Calls } from './calls/calls.ts';
import type { Log } from './common/log.ts';
import type { Settings } from './common/settings.ts';
import { type ConversationService, openConversationService } from './conversations/service.ts';
import { History } from './history/history.ts';
import { Admission } from './http/admission.ts';
import { Preferences } from './preferences/preferences.ts';
import { Releases } from './releases/releases.ts';
import { ActiveRuns } from './runs/active-runs.ts';
import { LiveRuns } from './runs/live-runs.ts';
import { Metrics } from './runs/metrics.ts';
import { RunControl } from './runs/run-control.ts';
import type { RunServices } from './runs/run-services.ts';
import { TestRuns } from './runs/test-runs.ts';
import { Secrets } from './secrets/secrets.ts';
import { Plans } from './tools/plans.ts';
import type { RootKeys } from './workspace/data-dir.ts';
import type { Store } from './workspace/queries.ts';

export interface Services extends RunServices {
  store: Store;
  gate: Gate;
  metrics: Metrics;
  history: History;
  plans: Plans;
  releases: Releases;
  testRuns: TestRuns;
  liveRuns: LiveRuns;
  control: RunControl;
  agents: LiveAgents;
  calls: Calls;
  conversations: ConversationService;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** The one place where the services are put together. */
export function createServices(settings: Settings, keys: RootKeys, store: Store, log: Log): Services {
  const preferences = new Preferences(store, settings.allowHosts);
  const history = new History(store, keys.encryptionKey, log, async () => {
    const { run_retention_days, history_max_mb } = await preferences.get();
    return { maxAgeMs: run_retention_days * DAY_MS, maxBytes: history_max_mb * 2 ** 20 };
  });
  const metrics = new Metrics();
  const active = new ActiveRuns(history, metrics, log);
  const runtime = new Runtime({
    isAllowedHost: (hostPort) => preferences.isAllowedHost(hostPort),
    maxRuns: settings.maxRuns,
  });
  const admission = new Admission(settings.maxRuns, () => active.size);
  const secrets = new Secrets(store, keys.encryptionKey);
  const forRuns = { runtime, admission, active, preferences, log, secrets };
  const testRuns = new TestRuns(forRuns);
  const liveRuns = new LiveRuns(forRuns);
  const plans = new Plans(store);
  const agents = new LiveAgents(store, plans);
  const calls = new Calls(store.calls, keys.encryptionKey);
  return {
    ...forRuns,
    store,
    metrics,
    history,
    testRuns,
    gate: new Gate(store, keys.adminKey, keys.encryptionKey),
    plans,
    agents,
    calls,
    conversations: openConversationService(
      { store, calls, agents, liveRuns, secrets, preferences, log },
      keys.encryptionKey,
    ),
    releases: new Releases(store, testRuns),
    liveRuns,
    control: new RunControl(active, history, store.bus),
  };
}
