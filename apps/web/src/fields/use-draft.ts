import { useState } from 'react';
import { identical } from './identical.ts';

/**
 * Keeps the text on screen for a value, where any text is valid. For text that may not parse, use `useTyped`. The
 * setter takes the text and the value that it stands for. The text resets once the value is any other.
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
