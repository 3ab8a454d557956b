// Runs before the first paint, and before any module.

// So that a chosen theme never flashes the system's.
document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('optree.theme'))?.state.choice ?? 'system';

// What the first screen needs is asked for while the scripts download. A sign-in link has to be traded first.
const toolId = /^\/tools\/([^/]+)$/.exec(location.pathname)?.[1];
const paths = location.hash ? [] : ['/v1/session', ...(toolId ? [`/v1/tools/${toolId}`] : [])];
globalThis.earlyReads = new Map(
  paths.map((path) => [
    path,
    fetch(path)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null),
  ]),
);

// Zod would try `eval` as it builds the first schema, which the Content-Security-Policy reports as a violation.
globalThis.__zod_globalConfig = { jitless: true };
