import type { ToolDetail } from '@optree/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useEditor } from '../../document/editor.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { type Labelled, ToolDiff } from '../diff/tool-diff.tsx';
import { baselineOf, labelOf, type Point, pointsOf } from './comparison-points.ts';
import { compare, useCompared } from './history-url.ts';
import { readVersion } from './queries.ts';

/** How `point` differs from another one, which the user can pick. */
export function Comparison({ stored, point }: { stored: ToolDetail; point: Point }): ReactNode {
  const { document } = useEditor();
  const others = pointsOf(stored).filter((other) => other !== point);
  const base = useCompared(others).base ?? baselineOf(point, stored);

  async function read(at: Point): Promise<Labelled> {
    return { label: labelOf(at), tool: at === 'draft' ? document.getState().tool : await readVersion(stored.id, at) };
  }
  const pair = useQuery({
    queryKey: ['comparison', stored.id, stored.revision, base, point],
    queryFn: () => Promise.all([base === null ? null : read(base), read(point)]),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: 'static',
    gcTime: 0,
  });

  const heading = (
    <>
      <span className="whitespace-nowrap">{labelOf(point)}</span>
      <span className="font-normal whitespace-nowrap text-muted">compared with</span>
      <Select
        aria-label="Compared with"
        className="w-28! font-normal"
        placeholder="nothing"
        value={base === null ? undefined : `${base}`}
        onChange={(next) => compare(point, Number(next) || 'draft')}
        options={others.map((other) => ({
          value: `${other}`,
          label: labelOf(other),
          hint: other === stored.published_version ? 'live' : undefined,
        }))}
      />
    </>
  );
  return (
    <Loaded query={pair} what="the versions">
      {([before, after]) => <ToolDiff before={before} after={after} heading={heading} />}
    </Loaded>
  );
}
