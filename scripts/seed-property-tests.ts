import * as fc from 'fast-check';

// Property tests repeat exactly. To fuzz instead, set FUZZ_RUNS: each property is then tried that often, on a new seed.
const numRuns: number = Number(process.env.FUZZ_RUNS);
fc.configureGlobal(numRuns > 0 ? { numRuns } : { seed: 4646 });
