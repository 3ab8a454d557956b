// The parts of a step's detail that only some kinds have.
import { definitionOf } from './kinds/index.ts';
import type { CodeDetail, HttpDetail, IfDetail, Step } from './trace.ts';

export function scriptDetailOf(step: Step): CodeDetail | undefined {
  return definitionOf(step).scriptField ? (step.detail as CodeDetail) : undefined;
}

export function requestDetailOf(step: Step): HttpDetail | undefined {
  return 'request' in step.detail ? (step.detail as HttpDetail) : undefined;
}

export function branchOf(step: Step): IfDetail['branch'] | undefined {
  return definitionOf(step).branches && (step.detail as IfDetail).branch;
}
