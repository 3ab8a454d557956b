import { DONE, KINDS, type Operation } from '@optree/tree';
import { KIND_VIEWS } from '../../kinds/kinds.ts';

const ENDINGS = {
  ended_call: 'nothing: the call ends',
  handed_off: 'nothing: it has handed off',
  transferred: 'nothing, if connected',
};

/** The operations on the way to a leaf whose results the model gets. */
export interface Responders {
  count: number;
  last: Operation | null;
}

/** What the model is told at the end of a chain. It completes "Model is told". */
export function toldAt(last: Operation | undefined, responders: Responders, isSilent: boolean): string {
  const ends = last && KINDS[last.kind].ends;
  if (ends) return ENDINGS[ends];
  if (isSilent) return 'nothing: the tool is silent';
  if (!responders.last) return `“${DONE}”`;
  return responders.count > 1 ? `${responders.count} results` : `the ${KIND_VIEWS[responders.last.kind].label} result`;
}
