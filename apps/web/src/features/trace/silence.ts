// The sentences that say why a caller hears nothing, or a model is told nothing.
import { isSilent, type Operation, type RunResult } from '@optree/tree';

export function whyNothingIsTold(result: RunResult, operations: Operation[]): string {
  if (result.handed_off) return 'Nothing: the other agent takes over.';
  if (result.transferred) return 'Nothing: the caller was transferred.';
  if (result.ended_call) return 'Nothing: the call has ended.';
  return isSilent({ operations })
    ? 'Nothing: no operation hands it a result, so it stays quiet.'
    : 'Nothing: the tool is set to silent, so it stays quiet.';
}

export function whyNothingIsHeard({ llm_response }: RunResult): string {
  return llm_response === null
    ? 'Silence: the tool says nothing, and the model is not asked to.'
    : 'Only the model’s own reply.';
}
