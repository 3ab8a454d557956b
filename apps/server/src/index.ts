export type { Assets } from './app.ts';
export { readSettings, SETTINGS, type Setting, type Settings, StartError } from './common/settings.ts';
export { type Server, startServer } from './server.ts';
export { backUpWorkspace, copyWorkspace } from './workspace/transfer.ts';
