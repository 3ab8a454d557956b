// The parts of a step's detail that only some kinds have.
import { definitionOf } from './kinds/index.ts';
import type { CodeDetail, DetailOf, HttpDetail, IfDetail, Step } from './trace.ts';

export function scriptDetailOf(step: Step): CodeDetail | undefined {
  return definitionOf(step).scriptField ? (step.detail as CodeDetail) : undefined;
}

export function requestDetailOf(step: Step): HttpDetail | undefined {
  return step.kind === 'http' ? (step.detail as HttpDetail) : undefined;
}

export function branchOf(step: Step): IfDetail['branch'] | undefined {
  return definitionOf(step).branches && (step.detail as IfDetail).branch;
}

export function pageDetailOf(step: Step): DetailOf<'frontend_rpc'> | undefined {
  return definitionOf(step).answeredBy === 'page' ? (step.detail as DetailOf<'frontend_rpc'>) : undefined;
}
