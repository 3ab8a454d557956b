import { expect, test } from 'vitest';
import { matchesShortcut } from './shortcuts.ts';

const none = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  [{ key: 'z', metaKey: true }, 'Mod+Z', true],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, 'Mod+Z', false],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, 'Mod+Shift+Z', true],
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'Mod+Z', true],
  [{ key: 'y', code: 'KeyZ', ctrlKey: true }, 'Mod+Z', false],
  [{ key: 'a', ctrlKey: true }, 'A', false],
  [{ key: '+', shiftKey: true }, '+', true],
  [{ key: 'ArrowUp' }, 'Alt+ArrowUp', false],
])('%j is %s: %s', (keys, shortcut, matches) => {
  expect(matchesShortcut({ ...none, ...keys }, shortcut)).toBe(matches);
});
