export * from './arbitraries.ts';
export * from './builders.ts';
export * from './loopback-api.ts';
export * from './ports.ts';
