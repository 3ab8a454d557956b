import * as fc from 'fast-check';

// Property tests repeat exactly. To fuzz instead, set FUZZ_SECONDS: each property then runs that long on a new seed.
const seconds: number = Number(process.env.FUZZ_SECONDS);
fc.configureGlobal(
  seconds > 0 ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: seconds * 1000 } : { seed: 4646 },
);
