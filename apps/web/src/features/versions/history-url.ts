// What History shows lives in the URL, so that a comparison can be linked to, and Back closes it.
import { setSearchParam, useSearchParam } from '../../ui/search-param.ts';
import type { Point } from './comparison-points.ts';

const [SHOWN, BASE] = ['history', 'against'];

export function useIsHistoryOpen(): boolean {
  return useSearchParam(SHOWN) !== null;
}

export function openHistory(): void {
  setSearchParam(SHOWN, 'latest');
}

export function closeHistory(): void {
  setSearchParam(SHOWN, null);
  setSearchParam(BASE, null, { replace: true });
}

/** Without a `base`, the point is compared with its baseline. */
export function compare(point: Point, base?: Point): void {
  setSearchParam(SHOWN, `${point}`, { replace: true });
  setSearchParam(BASE, base === undefined ? null : `${base}`, { replace: true });
}

/** The ones among `points` that the URL names. */
export function useCompared(points: readonly Point[]): { point?: Point; base?: Point } {
  const [point, base] = [useSearchParam(SHOWN), useSearchParam(BASE)].map((text) =>
    points.find((one) => `${one}` === text),
  );
  return { point, base };
}
