import { getHeapSpaceStatistics } from 'node:v8';
import { READERS } from '@optree/client/api';
import type { Runtime } from '@optree/runtime';
import { Counter, Gauge, type Registry } from 'prom-client';
import type { History } from '../history/history.ts';
import type { Admission } from '../http/admission.ts';
import type { Api } from '../http/api.ts';
import { jsonResponse } from '../http/responses.ts';
import type { ActiveRuns } from '../runs/active-runs.ts';

/** The old heap shows a leak long before resident memory does, which varies with V8's young generation. */
function oldHeapBytes(): number {
  const old = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  return old.reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

interface MonitoredServices {
  admission: Admission;
  active: ActiveRuns;
  history: History;
  runtime: Runtime;
}

export function monitoringRoutes(
  api: Api,
  registry: Registry,
  { admission, active, history, runtime }: MonitoredServices,
): void {
  /** Adds a value that is read at each scrape. A name that ends in `_total` is a counter. */
  function watch(name: string, help: string, read: () => number): void {
    function collect(this: Counter | Gauge): void {
      this.reset();
      this.inc(read());
    }
    new (name.endsWith('_total') ? Counter : Gauge)({ name, help, collect, registers: [registry] });
  }

  watch('optree_runs_in_flight', 'Runs that have not ended.', () => active.size);
  watch('optree_overload_refusals_total', 'Requests refused for lack of room.', () => admission.overloads);
  watch('optree_history_queued_runs', 'Runs waiting to be written.', () => history.stats.queued);
  watch('optree_history_dropped_runs_total', 'Runs that were never written.', () => history.stats.dropped);
  watch('process_old_heap_bytes', 'Heap in use by objects that have lived a while.', oldHeapBytes);
  watch('process_resident_memory_bytes', "The server process's memory.", () => process.memoryUsage.rss());
  watch('process_cpu_seconds_total', "The server process's CPU time.", () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  watch('optree_sandbox_processes', 'Sandbox processes.', () => runtime.poolStats().processes);
  watch('optree_sandbox_busy_processes', 'Sandbox processes running a script.', () => runtime.poolStats().busy);
  watch('optree_sandbox_queued_scripts', 'Scripts waiting for a process.', () => runtime.poolStats().queued);

  api.onProtocol('/metrics', READERS, 'urgent', async (c) =>
    c.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
  );

  api.hono.get('/healthz', () => {
    admission.refuseIfDraining();
    return jsonResponse({ status: 'ok' }, 200);
  });
}
