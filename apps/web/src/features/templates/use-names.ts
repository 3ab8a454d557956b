import { clockVars, type Roots } from '@optree/tree';
import { useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import { secretsQuery } from '../../api/queries.ts';
import { useEditor } from '../../document/editor.ts';
import { useLastRoots } from '../test-run/last-run.ts';
import type { KnownValues } from './format-offers.ts';
import { type Name, namesAt } from './names.ts';

const BEFORE_ANY_RUN: Roots = {
  args: {},
  tooldata: {},
  userdata: {},
  system_vars: clockVars(Date.now(), 'UTC'),
  vars: { timezone: 'UTC' },
  secrets: {},
};

/** Returns a function, so that the names are listed only when they are asked for and not at each keystroke. */
export function useNames(id: string): () => Name[] {
  const { document } = useEditor();
  const roots = useLastRoots(id) ?? BEFORE_ANY_RUN;
  const { data: secrets } = useQuery({ ...secretsQuery, refetchOnMount: false });
  return useCallback(() => {
    const { tool, records } = document.getState();
    return namesAt(tool, records.get(id)?.path ?? '', roots, secrets?.map(({ name }) => name) ?? []);
  }, [document, id, roots, secrets]);
}

export function useKnownValues(id: string): () => KnownValues {
  const { document } = useEditor();
  const roots = useLastRoots(id) ?? BEFORE_ANY_RUN;
  return useCallback(() => ({ roots, schema: document.getState().tool.json_schema ?? {} }), [document, roots]);
}
