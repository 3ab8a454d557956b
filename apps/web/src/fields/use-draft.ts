import { useEffect, useState } from 'react';
import { identical } from './identical.ts';

/** Holds a draft while its control is off screen. */
export interface Keeper<Value, Draft> {
  state?: { value: Value; draft: Draft };
}

/**
 * What is on screen while a value is typed, which may say more than the value can: `1.`, or a row with no name yet.
 * Setting it names the value that it stands for, and it starts afresh once the value is anything else.
 */
export function useDraft<Value, Draft>(
  value: Value,
  draftOf: (value: Value) => Draft,
  keeper: Keeper<Value, Draft> = {},
): [Draft, (draft: Draft, standsFor: Value) => void] {
  let [state, setState] = useState(() => keeper.state ?? { value, draft: draftOf(value) });
  if (!identical(state.value, value)) {
    state = { value, draft: draftOf(value) };
    setState(state);
  }
  useEffect(() => {
    keeper.state = state;
  });
  return [state.draft, (draft, standsFor) => setState({ draft, value: standsFor })];
}
