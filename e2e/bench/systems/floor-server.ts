// The least that the work can cost in Node: no key, checks or history, and each script's isolate made inline.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { json } from 'node:stream/consumers';
import ivm from 'isolated-vm';
import { fill, type Step, type Workload } from '../live/workloads.ts';

type Values = Record<string, unknown>;

function runScript(body: string, parcels: unknown): Values {
  const isolate = new ivm.Isolate();
  const copied = { arguments: { copy: true }, result: { copy: true } } as const;
  const result = isolate.createContextSync().evalClosureSync(`const parcels = $0;\n${body}`, [parcels], copied);
  isolate.dispose();
  return result;
}

async function perform(steps: Step[], given: Values): Promise<string> {
  let values = given;
  const filled = (text: string): string => fill(text, (name) => `${values[name]}`);
  for (const step of steps) {
    if (step.do === 'copy') values[step.to] = values[step.from];
    else if (step.do === 'script') values = runScript(step.body, values.parcels);
    else if (step.do === 'get') values = (await json((await once(get(filled(step.url)), 'response'))[0])) as Values;
    else if (step.do === 'say') return filled(step.text);
    else return perform(Number(values[step.name]) > step.over ? step.then : step.otherwise, values);
  }
  return '';
}

let workloads: Workload[] | undefined;

createServer(async (request, response) => {
  workloads ??= JSON.parse(readFileSync('workloads.json', 'utf8')) as Workload[];
  const steps = workloads.find(({ name }) => request.url === `/${name}`)?.steps ?? [];
  response.end(await perform(steps, (await json(request)) as Values));
}).listen(Number(process.argv[2]), '127.0.0.1');
