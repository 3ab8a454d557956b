// Runs before the first paint, and before any module.

// So that a chosen theme never flashes the system's.
document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('optree.theme'))?.state.choice ?? 'system';

// Zod would try `eval` as it builds the first schema, which the Content-Security-Policy reports as a violation.
globalThis.__zod_globalConfig = { jitless: true };
