import type { RunInfo } from '@optree/client';
import type { Api } from '../http/api.ts';
import type { History } from './history.ts';

export function historyRoutes(api: Api, history: History, running: () => Promise<RunInfo[]>): void {
  api.on('GET /v1/runs', ({ query }) => history.list(query));
  api.on('GET /v1/runs/{run}', ({ params }) => history.read(params.run, running));
}
