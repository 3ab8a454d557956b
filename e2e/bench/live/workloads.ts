// The work that every system is given, in terms that each can translate.
import type { JsonObject } from '@optree/tree';

/** A step reads the arguments, or the last result, by name. `{name}` in a text stands for such a value. */
export type Step =
  /** Only Optree and Node-RED take a `method`. */
  | { do: 'get'; url: string; keep: string[]; method?: 'POST' }
  /** `body` is given the list `parcels`, and returns an object. */
  | { do: 'script'; body: string; keep: string[] }
  | { do: 'copy'; from: string; to: string }
  | { do: 'branch'; name: string; over: number; then: Step[]; otherwise: Step[] }
  | { do: 'say'; text: string };

export interface Workload {
  name: string;
  args: JsonObject;
  steps: Step[];
  says: string;
}

export const PARCELS = Array.from({ length: 24 }, (_, index) => ({
  label: `PX${7300 + index}`,
  grams: 250 + 40 * index,
  fragile: index % 3 === 0,
}));

export function fill(text: string, placeholder: (name: string) => string): string {
  return text.replace(/{(\w+)}/g, (_, name) => placeholder(name));
}

/** Each step copies the last, so the line is right only if all of them ran. */
export function relay(length: number): Workload {
  const names = ['shipment', ...Array.from({ length }, (_, index) => `leg${index + 1}`)];
  const copies = names.slice(1).map((to, index): Step => ({ do: 'copy', from: names[index] as string, to }));
  return {
    name: 'steps',
    args: { shipment: 'S204' },
    steps: [...copies, { do: 'say', text: `Shipment {leg${length}} was passed on.` }],
    says: 'Shipment S204 was passed on.',
  };
}

export function workloads(api: string): Workload[] {
  const url = `${api}/shipments/{shipment}`;
  const weigh: Step = {
    do: 'script',
    body: `const fragile = parcels.filter((parcel) => parcel.fragile);
return { pieces: fragile.length, grams: fragile.reduce((sum, parcel) => sum + parcel.grams, 0) };`,
    keep: ['pieces', 'grams'],
  };
  const heavy: Step = { do: 'say', text: '{pieces} fragile parcels weigh {grams} grams.' };
  const says = '8 fragile parcels weigh 5360 grams.';
  return [
    {
      name: 'lookup',
      args: { shipment: 'S204' },
      steps: [
        { do: 'get', url, keep: ['number', 'depot'] },
        { do: 'say', text: 'Shipment {number} is in {depot}.' },
      ],
      says: 'Shipment S204 is in Leeds.',
    },
    relay(50),
    { name: 'code', args: { parcels: PARCELS }, steps: [weigh, heavy], says },
    {
      name: 'mixed',
      args: { shipment: 'S204' },
      steps: [
        { do: 'get', url, keep: ['parcels'] },
        weigh,
        { do: 'branch', name: 'grams', over: 2000, then: [heavy], otherwise: [{ do: 'say', text: 'It is light.' }] },
      ],
      says,
    },
  ];
}

/** Other trees with no script. */
export function shapes(api: string): Workload[] {
  const [lookup] = workloads(api) as [Workload];
  const [get, answer] = lookup.steps as [Step & { do: 'get' }, Step];
  const line: Step = { do: 'say', text: 'Shipment {shipment} was noted.' };
  const noted = { args: { shipment: 'S204', grams: 100 }, says: 'Shipment S204 was noted.' };
  const nested = (depth: number): Step[] =>
    depth === 0 ? [line] : [{ do: 'branch', name: 'grams', over: depth, then: nested(depth - 1), otherwise: [line] }];
  const again = { ...get, url: `${api}/shipments/{number}` };
  return [
    { ...noted, name: 'line', steps: [line] },
    { ...noted, name: 'branches', steps: nested(20) },
    { ...lookup, name: 'lookups', steps: [get, again, again, answer] },
    { ...lookup, name: 'freight', steps: [{ ...get, url: `${api}/freight/{shipment}` }, answer] },
  ];
}
