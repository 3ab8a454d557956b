export { startPostgres } from './postgres.ts';
export { postgresBinaries } from './postgres-binaries.ts';
