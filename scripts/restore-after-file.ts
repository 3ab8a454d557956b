import { afterAll, vi } from 'vitest';

// Test files share a process, so each one undoes what it has replaced.
afterAll(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
