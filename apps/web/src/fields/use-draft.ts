import { useState } from 'react';
import { identical } from './identical.ts';

/**
 * What is on screen for a value that every text stands for. For text that may not parse, use `useTyped`.
 * Setting it names the value that it stands for, and it starts afresh once the value is anything else.
 */
export function useDraft<Value, Draft>(
  value: Value,
  draftOf: (value: Value) => Draft,
): [Draft, (draft: Draft, standsFor: Value) => void] {
  let [state, setState] = useState(() => ({ value, draft: draftOf(value) }));
  if (!identical(state.value, value)) {
    state = { value, draft: draftOf(value) };
    setState(state);
  }
  return [state.draft, (draft, standsFor) => setState({ draft, value: standsFor })];
}
