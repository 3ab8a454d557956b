import type { Tool } from '@optree/tree';
import { keyRoutes, sessionRoutes } from './access/routes.ts';
import { agentRoutes } from './agents/routes.ts';
import { conversationRoutes } from './conversations/routes.ts';
import { Api } from './http/api.ts';
import { editorApp } from './http/editor.ts';
import { mcpRoutes } from './mcp/routes.ts';
import { monitoringRoutes } from './monitoring/routes.ts';
import { workspaceRoutes } from './preferences/routes.ts';
import { versionRoutes } from './releases/routes.ts';
import { historyRoutes, liveRunRoutes, testRunRoutes } from './runs/routes.ts';
import { secretRoutes } from './secrets/routes.ts';
import type { Services } from './services.ts';
import { draftRoutes } from './tools/routes.ts';

/** What the server ships with. */
export interface Assets {
  /** The built editor. */
  editorDir: string;
  /** Offered under "New tool", and copied into a new workspace as drafts. */
  examples: readonly Tool[];
}

export function createApi(services: Services, { editorDir, examples }: Assets): Api {
  const { gate, admission, log, store, control } = services;
  const api = new Api(gate, admission, log, editorApp(editorDir));
  sessionRoutes(api, gate, log);
  keyRoutes(api, store);
  secretRoutes(api, services.secrets, store);
  workspaceRoutes(api, services.preferences);
  draftRoutes(api, store, examples);
  versionRoutes(api, store, services.releases);
  testRunRoutes(api, store, services.testRuns);
  liveRunRoutes(api, services);
  historyRoutes(api, store, services.history, control);
  agentRoutes(api, store);
  conversationRoutes(api, services.conversations, gate, control);
  mcpRoutes(api, services);
  monitoringRoutes(api, services.metrics, services);
  return api;
}
