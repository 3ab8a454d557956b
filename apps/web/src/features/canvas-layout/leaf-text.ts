import { DONE, isSilent, KINDS, type Operation, type Tool } from '@optree/tree';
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

/** Why a tool tells the model nothing on any path, if that is so. */
export function silenceOf(tool: Tool): string | null {
  if (tool.silent) return 'nothing: the tool is silent';
  if (!tool.operations?.length) return 'nothing yet';
  return isSilent(tool) ? 'nothing: no result is passed on' : null;
}

/** What the model is told at the end of a chain. It completes "Model is told". */
export function toldAt(last: Operation | undefined, responders: Responders, silence: string | null): string {
  const ends = last && KINDS[last.kind].ends;
  if (ends) return ENDINGS[ends];
  if (silence) return silence;
  if (!responders.last) return `“${DONE}”`;
  return responders.count > 1 ? `${responders.count} results` : `the ${KIND_VIEWS[responders.last.kind].label} result`;
}
