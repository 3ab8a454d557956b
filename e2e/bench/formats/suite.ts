// What formats add to the time that a spoken line takes to resolve.
import { equal } from 'node:assert';
import { compileText, FORMATTING, Meter, type Roots } from '@optree/tree';
import { Figures } from '../measure/figures.ts';
import type { Suite } from '../suite.ts';

const LINES = 20_000;
const roots: Roots = {
  [FORMATTING]: { timeZone: 'America/Chicago', locale: 'en-US' },
  args: {},
  tooldata: { at: '2027-03-05T14:30:00Z', fee: 19.9 },
  userdata: {},
  system_vars: {},
  vars: {},
  secrets: {},
};
const CASES = [
  ['No format', '{{tooldata.at}}, {{tooldata.fee}}, {{tooldata.fee}}', '2027-03-05T14:30:00Z, 19.9, 19.9'],
  [
    'Three formats',
    '{{tooldata.at | date}}, {{tooldata.at | time}}, {{tooldata.fee | money: "USD"}}',
    'Friday, March 5, 8:30 AM, $19.90',
  ],
] as const;

export const suite: Suite = {
  async run({ rounds }) {
    const figures = new Figures();
    for (const [name, template, words] of CASES) {
      const resolve = compileText(template);
      equal(resolve(roots, new Meter()), words);
      for (let round = 0; round < rounds; round++) {
        const started = performance.now();
        for (let line = 0; line < LINES; line++) resolve(roots, new Meter());
        figures.add(name, 'A line, µs', ((performance.now() - started) * 1000) / LINES);
      }
    }
    figures.print('Resolving a line with three tokens');
  },
};
