import type { ToolDetail } from '@optree/client';

/** A state of a tool that can be compared: a version's number, or the draft. */
export type Point = number | 'draft';

export function pointsOf({ versions }: ToolDetail): Point[] {
  return ['draft', ...versions.map(({ version }) => version)];
}

export function labelOf(point: Point): string {
  return point === 'draft' ? 'Draft' : `v${point}`;
}

/** What a point is first compared with: the live version for the draft, and for a version the one before it. */
export function baselineOf(point: Point, { published_version }: Pick<ToolDetail, 'published_version'>): Point | null {
  if (point === 'draft') return published_version;
  return point > 1 ? point - 1 : null;
}
