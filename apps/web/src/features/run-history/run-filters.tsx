import type { ReactNode } from 'react';
import { Segmented } from '../../ui/segmented.tsx';
import type { RunFilter } from './queries.ts';

const MODES = [
  { value: 'all', label: 'All runs' },
  { value: 'live', label: 'Live' },
  { value: 'test', label: 'Test' },
] as const;
const OUTCOMES = [
  { value: 'undefined', label: 'Any outcome' },
  { value: 'true', label: 'Succeeded' },
  { value: 'false', label: 'Failed' },
];

export function RunFilters({ filter, onChange }: { filter: RunFilter; onChange(filter: RunFilter): void }): ReactNode {
  return (
    <>
      <Segmented
        aria-label="Mode"
        options={MODES}
        value={filter.mode ?? 'all'}
        onChange={(mode) => onChange({ ...filter, mode: mode === 'all' ? undefined : mode })}
      />
      <Segmented
        aria-label="Outcome"
        options={OUTCOMES}
        value={`${filter.ok}`}
        onChange={(word) => onChange({ ...filter, ok: word === 'undefined' ? undefined : word === 'true' })}
      />
    </>
  );
}
