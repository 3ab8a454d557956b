export type { Assets } from './app.ts';
export { type Server, startServer } from './server.ts';
export { readSettings, SETTINGS, type Setting, type Settings, StartError } from './settings.ts';
export { backUpWorkspace, copyWorkspace } from './workspace/transfer.ts';
