import type { ReactFlowInstance, Viewport } from '@xyflow/react';
import { centerOf, type Rect } from './layout/items.ts';

export const ZOOM = { min: 0.02, readable: 0.75, max: 1.5 };
export const ZOOM_STEP = 1.25;
const MARGIN = 28;
const GLIDE = { duration: 160, interpolate: 'linear' } as const;

interface Size {
  width: number;
  height: number;
}

/** Shows as much of a tree as fits at `leastZoom` or more, starting from its top. */
export function framing(bounds: Rect, size: Size, leastZoom: number): Viewport {
  const room = { width: size.width - 2 * MARGIN, height: size.height - 2 * MARGIN };
  const zoom = Math.max(leastZoom, Math.min(1, room.width / bounds.width, room.height / bounds.height));
  const centerX = bounds.width * zoom <= size.width ? centerOf(bounds).x : 0;
  return { x: Math.round(size.width / 2 - centerX * zoom), y: MARGIN, zoom };
}

/** The least shift that brings a span into view. If it is far outside, the shift that centres it. */
function shiftInto(start: number, length: number, room: number): number {
  if (start + length < 0 || start > room) return (room - length) / 2 - start;
  return Math.max(MARGIN - start, Math.min(0, room - MARGIN - start - length));
}

export function showing({ x, y, zoom }: Viewport, rect: Rect, size: Size): Viewport {
  return {
    x: Math.round(x + shiftInto(rect.x * zoom + x, rect.width * zoom, size.width)),
    y: Math.round(y + shiftInto(rect.y * zoom + y, rect.height * zoom, size.height)),
    zoom,
  };
}

/** Moves the view over the tree. */
export class Camera {
  /** The canvas's element, once there is one. */
  element: HTMLElement | null = null;
  readonly #flow: ReactFlowInstance;

  constructor(flow: ReactFlowInstance) {
    this.#flow = flow;
  }

  get screen(): DOMRect {
    return this.element?.getBoundingClientRect() ?? new DOMRect();
  }

  toCanvas(point: { x: number; y: number }): { x: number; y: number } {
    return this.#flow.screenToFlowPosition(point);
  }

  fit(bounds: Rect): void {
    this.#flow.setViewport(framing(bounds, this.screen, ZOOM.min), GLIDE);
  }

  /** Brings a rectangle into view, at a zoom where it can be read. */
  reveal(rect: Rect): void {
    const viewport = this.#flow.getViewport();
    if (viewport.zoom < ZOOM.readable / 2) this.centerOn(centerOf(rect), ZOOM.readable);
    else this.#flow.setViewport(showing(viewport, rect, this.screen));
  }

  centerOn({ x, y }: { x: number; y: number }, zoom = this.#flow.getZoom()): void {
    const { width, height } = this.screen;
    this.#flow.setViewport({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom });
  }

  panBy(dx: number, dy: number): void {
    const { x, y, zoom } = this.#flow.getViewport();
    this.#flow.setViewport({ x: x + dx, y: y + dy, zoom });
  }

  zoomBy(factor: number): void {
    this.zoomTo(this.#flow.getZoom() * factor);
  }

  zoomTo(zoom: number): void {
    this.#flow.zoomTo(Math.min(ZOOM.max, Math.max(ZOOM.min, zoom)), GLIDE);
  }
}
