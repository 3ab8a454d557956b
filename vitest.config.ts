import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/src/**/*.test.{ts,tsx}'],
    // Fuzzing takes as long as FUZZ_RUNS makes it.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 30_000,
    reporters: ['dot'],
    hookTimeout: 60_000,
    setupFiles: ['scripts/seed-property-tests.ts'],
  },
});
