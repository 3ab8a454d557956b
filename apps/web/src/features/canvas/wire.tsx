import { type EdgeProps, getSmoothStepPath, getStraightPath } from '@xyflow/react';
import type { ReactNode } from 'react';
import { useIsReached } from './reach.ts';

/** How far above its end a fork's wire runs across, which is through the middle of the lane's label. */
const CROSSING = 10;

export function Wire({ target, sourceX, sourceY, targetX, targetY }: EdgeProps): ReactNode {
  const isTaken = useIsReached(target);
  const ends = { sourceX, sourceY, targetX, targetY };
  const [path] =
    sourceX === targetX
      ? getStraightPath(ends)
      : getSmoothStepPath({ ...ends, centerY: targetY - CROSSING, borderRadius: 8, offset: 0 });
  return <path d={path} className="react-flow__edge-path" data-taken={isTaken || undefined} />;
}
