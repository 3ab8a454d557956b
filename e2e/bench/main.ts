// `npm run bench -- [calls] [crowd] [live] [shapes] [requests] [conversations] [counting] [platforms] [tokens] [neighbours] [masking] [formats] [xml] [openapi] [editor] [growth] [searches] [erasure] [agents] [replay] [soak] [--rounds N] [--seconds N] [--runs N] [--without n8n]`
import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import build from '../support/build.ts';
import type { BenchOptions, Suite } from './suite.ts';

const SUITES: Record<string, () => Promise<{ suite: Suite }>> = {
  calls: () => import('./calls/suite.ts'),
  crowd: () => import('./calls/crowd-suite.ts'),
  live: () => import('./live/peers-suite.ts'),
  shapes: async () => ({ suite: (await import('./live/peers-suite.ts')).shapesSuite }),
  requests: () => import('./live/requests-suite.ts'),
  conversations: () => import('./live/conversations-suite.ts'),
  counting: () => import('./live/counting-suite.ts'),
  tokens: () => import('./live/token-suite.ts'),
  platforms: () => import('./live/platforms-suite.ts'),
  neighbours: () => import('./neighbours/suite.ts'),
  masking: () => import('./masking/suite.ts'),
  formats: () => import('./formats/suite.ts'),
  xml: () => import('./xml/suite.ts'),
  openapi: () => import('./openapi/suite.ts'),
  editor: () => import('./editor/suite.ts'),
  growth: () => import('./growth/suite.ts'),
  searches: () => import('./growth/searches.ts'),
  erasure: () => import('./growth/erasure-suite.ts'),
  agents: () => import('./growth/agents-suite.ts'),
  replay: () => import('./growth/replay-suite.ts'),
  soak: () => import('./soak/suite.ts'),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string' },
    runs: { type: 'string', default: '1000000' },
    without: { type: 'string', multiple: true, default: [] },
    offline: { type: 'boolean', default: false },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(SUITES).filter((name) => name !== 'soak');
const options: BenchOptions = {
  rounds: Number(values.rounds),
  seconds: values.seconds === undefined ? undefined : Number(values.seconds),
  runs: Number(values.runs),
  without: values.without,
};
const suites = await Promise.all(
  names.map(async (name) => {
    const load = SUITES[name];
    if (!load) throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(SUITES).join(', ')}.`);
    return (await load()).suite;
  }),
);

/** Runs this command again in a network that has only loopback, so that no peer can call home. */
function runOffline(): number {
  const user = process.getuid?.() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  const again = [process.execPath, import.meta.filename, '--offline', ...process.argv.slice(2)];
  const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
  const { status, error } = spawnSync('unshare', [...user, '--net', 'sh', '-c', script, 'sh', ...again], {
    stdio: 'inherit',
  });
  if (error) throw new Error('The benchmarks need Linux, with util-linux and iproute2.', { cause: error });
  return status ?? 1;
}

if (values.offline) {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  for (const suite of suites) await suite.run(options);
  process.exit();
}
build();
for (const suite of suites) await suite.install?.(options);
process.exit(runOffline());
