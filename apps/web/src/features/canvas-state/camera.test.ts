import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { framing, isInView, leastZoomFor, resized } from './camera.ts';

const [tall, short] = [
  { width: 700, height: 640 },
  { width: 700, height: 400 },
];
const treeOf = (height: number) => ({ x: -150, y: 0, width: 300, height });

test('a fit shows any tree whole, at a zoom that the canvas allows', () => {
  const length = fc.integer({ min: 300, max: 1_000_000 });
  const fits = fc.property(length, length, (width, height) => {
    const bounds = { x: -150, y: 0, width, height };
    const view = framing(bounds, short, 0);
    return isInView(view, bounds, short) && view.zoom >= leastZoomFor(bounds);
  });
  return fc.assert(fits, { seed: 1 });
});

test('a framed tree is framed anew as a panel opens and closes', () => {
  const tree = treeOf(500);
  const opened = resized(framing(tree, tall), tall, short, tree);
  expect(isInView(opened, tree, short)).toBe(true);
  expect(resized(opened, short, tall, tree)).toEqual(framing(tree, tall));
});

test('a view that the user chose stays, unless the selection would be covered', () => {
  const [tree, view] = [treeOf(5000), { x: 350, y: -1000, zoom: 1 }];
  const selected = { x: -150, y: 1500, width: 300, height: 60 };
  expect(resized(view, tall, short, tree)).toEqual(view);
  expect(isInView(resized(view, tall, short, tree, selected), selected, short)).toBe(true);
});
