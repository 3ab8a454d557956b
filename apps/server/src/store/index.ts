export { type Bus, CHANGES, type Topic } from './bus.ts';
export type { DraftRecord, Head } from './draft-rows.ts';
export { NameTakenError, NewerDatabaseError, StoreUnavailableError } from './errors.ts';
export { newId } from './ids.ts';
export type { KeyRecord } from './keys.ts';
export type { Page, Paging } from './page.ts';
export type { RunFilter, RunSummary } from './runs.ts';
export { type Queries, Store, type StoreLocation, type ToolVersion } from './store.ts';
export type { VersionSummary } from './versions.ts';
