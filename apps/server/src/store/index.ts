export type { Db, Tables } from './backend.ts';
export { Bus, MISSED, type Topic } from './bus.ts';
export { Cached } from './cached.ts';
export { checkThenWrite } from './check-then-write.ts';
export { StoreUnavailableError } from './errors.ts';
export { idPrefixAt, newId, timeOfId } from './ids.ts';
export { type Page, type Paging, readPage } from './page.ts';
export { Session } from './session.ts';
export { openStore, type StoreLocation, type StoreOf } from './store.ts';
