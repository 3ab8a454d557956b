import type { RunMode } from '@optree/client';
import { ERROR_TYPES, type ErrorType } from '@optree/tree';

const MODES = ['test', 'live'] as const satisfies RunMode[];
const BUCKET_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, Infinity];

class RunCounts {
  readonly buckets = BUCKET_SECONDS.map((limit) => ({ limit, runs: 0 }));
  readonly errors = new Map<ErrorType, number>(ERROR_TYPES.map((type) => [type, 0]));
  runs = 0;
  seconds = 0;
}

type MetricType = 'counter' | 'gauge' | 'histogram';

/** `samples` are what follows the name on each line. */
function family(name: string, type: MetricType, help: string, samples: string[]): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${samples.map((sample) => `${name}${sample}\n`).join('')}`;
}

/** Prometheus metrics. Written out here because loading prom-client costs more memory than a thousand runs in flight. */
export class Metrics {
  readonly #counts: Record<RunMode, RunCounts> = { test: new RunCounts(), live: new RunCounts() };
  readonly #readings: (() => string)[] = [];

  countRun(mode: RunMode, durationMs: number, errorType: ErrorType | null): void {
    const counts = this.#counts[mode];
    const seconds = durationMs / 1000;
    counts.runs++;
    counts.seconds += seconds;
    for (const bucket of counts.buckets) if (seconds <= bucket.limit) bucket.runs++;
    if (errorType) counts.errors.set(errorType, (counts.errors.get(errorType) ?? 0) + 1);
  }

  /** Adds a value that is read at each scrape. A name that ends in `_total` is a counter. */
  watch(name: string, help: string, read: () => number): void {
    this.#readings.push(() => family(name, name.endsWith('_total') ? 'counter' : 'gauge', help, [` ${read()}`]));
  }

  render(): string {
    const each = (samples: (mode: string, counts: RunCounts) => string[]): string[] =>
      MODES.flatMap((mode) => samples(`mode="${mode}"`, this.#counts[mode]));
    const totals = each((mode, { runs }) => [`{${mode}} ${runs}`]);
    const failures = each((mode, { errors }) => [...errors].map(([type, n]) => `{${mode},error_type="${type}"} ${n}`));
    const durations = each((mode, { buckets, runs, seconds }) => [
      ...buckets.map(({ limit, runs }) => `_bucket{${mode},le="${limit === Infinity ? '+Inf' : limit}"} ${runs}`),
      `_sum{${mode}} ${seconds}`,
      `_count{${mode}} ${runs}`,
    ]);
    return [
      family('optree_runs_total', 'counter', 'Runs that finished.', totals),
      family('optree_run_errors_total', 'counter', 'Runs that failed, by error type.', failures),
      family('optree_run_duration_seconds', 'histogram', 'How long runs took.', durations),
      ...this.#readings.map((read) => read()),
    ].join('');
  }
}
