import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/src/**/*.test.{ts,tsx}'],
    // A fuzzing run lasts as long as FUZZ_SECONDS says.
    testTimeout: process.env.FUZZ_SECONDS ? 0 : 30_000,
    reporters: ['dot'],
    hookTimeout: 60_000,
    setupFiles: ['scripts/seed-property-tests.ts'],
  },
});
