import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

interface Libraries {
  parser: typeof import('oxc-parser');
  transformer: typeof import('oxc-transform');
  scopes: typeof import('eslint-scope');
}

export function libraryPaths(): string[] {
  return [require.resolve('oxc-parser'), require.resolve('oxc-transform')];
}

/** Loaded on first use: a server that only serves published tools never compiles anything. */
export function libraries(): Libraries {
  return { parser: require('oxc-parser'), transformer: require('oxc-transform'), scopes: require('eslint-scope') };
}
