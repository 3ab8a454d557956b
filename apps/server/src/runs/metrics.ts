import type { RunMode } from '@optree/client';
import { ERROR_TYPES, type ErrorType } from '@optree/tree';
import { Counter, type CounterConfiguration, Histogram, Registry } from 'prom-client';

export class Metrics {
  /** Each server has its own registry, since one process may hold several servers. */
  readonly registry = new Registry();
  readonly #runs = new Counter(this.#describe('optree_runs_total', 'Runs that finished.'));
  readonly #errors = new Counter(
    this.#describe('optree_run_errors_total', 'Runs that failed, by error type.', 'error_type'),
  );
  readonly #seconds = new Histogram({
    ...this.#describe('optree_run_duration_seconds', 'How long runs took.'),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
  });

  constructor() {
    // Every series starts at zero, so that Prometheus sees its first increase.
    for (const mode of ['test', 'live'] satisfies RunMode[]) {
      this.#runs.inc({ mode }, 0);
      this.#seconds.zero({ mode });
      for (const error_type of ERROR_TYPES) this.#errors.inc({ mode, error_type }, 0);
    }
  }

  countRun(mode: RunMode, durationMs: number, error_type: ErrorType | null): void {
    this.#runs.inc({ mode });
    this.#seconds.observe({ mode }, durationMs / 1000);
    if (error_type) this.#errors.inc({ mode, error_type });
  }

  #describe(name: string, help: string, ...labels: string[]): Omit<CounterConfiguration<string>, 'collect'> {
    return { name, help, labelNames: ['mode', ...labels], registers: [this.registry] };
  }
}
