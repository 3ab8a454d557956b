import { getHeapSpaceStatistics } from 'node:v8';
import { READERS } from '@optree/client/api';
import type { Runtime } from '@optree/runtime';
import type { History } from '../history/history.ts';
import type { Admission } from '../http/admission.ts';
import type { Api } from '../http/api.ts';
import { jsonResponse } from '../http/responses.ts';
import type { ActiveRuns } from '../runs/active-runs.ts';
import type { Metrics } from '../runs/metrics.ts';

/** Its low points show a leak long before resident memory does, which swings with the size of V8's young generation. */
function oldHeapBytes(): number {
  const old = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  return old.reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

interface Watched {
  admission: Admission;
  active: ActiveRuns;
  history: History;
  runtime: Runtime;
}

export function monitoringRoutes(api: Api, metrics: Metrics, { admission, active, history, runtime }: Watched): void {
  metrics.watch('optree_runs_in_flight', 'Runs that have not ended.', () => active.size);
  metrics.watch('optree_overload_refusals_total', 'Requests refused for lack of room.', () => admission.overloads);
  metrics.watch('optree_history_queued_runs', 'Runs waiting to be written.', () => history.stats.queued);
  metrics.watch('optree_history_dropped_runs_total', 'Runs that were never written.', () => history.stats.dropped);
  metrics.watch('process_old_heap_bytes', 'Heap in use by objects that have lived a while.', oldHeapBytes);
  metrics.watch('process_resident_memory_bytes', "The server process's memory.", () => process.memoryUsage.rss());
  metrics.watch('process_cpu_seconds_total', "The server process's CPU time.", () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  metrics.watch('optree_sandbox_processes', 'Sandbox processes.', () => runtime.poolStats().processes);
  metrics.watch('optree_sandbox_busy_processes', 'Sandbox processes running a script.', () => runtime.poolStats().busy);
  metrics.watch('optree_sandbox_queued_scripts', 'Scripts waiting for a process.', () => runtime.poolStats().queued);

  api.onProtocol('/metrics', READERS, 'urgent', (c) =>
    c.body(metrics.render(), 200, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' }),
  );

  api.hono.get('/healthz', () => {
    admission.refuseIfDraining();
    return jsonResponse({ status: 'ok' }, 200);
  });
}
