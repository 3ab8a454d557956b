import type { Api } from '../http/api.ts';
import type { Store } from './queries.ts';
import type { Secrets } from './secrets.ts';

export function secretRoutes(api: Api, secrets: Secrets, store: Store): void {
  api.on('POST /v1/secrets', async (request) => {
    if (await secrets.has(request.body.name)) request.status = 200;
    return secrets.put(request.body);
  });
  api.on('GET /v1/secrets', ({ query }) => store.secrets.list(query));
  api.on('PATCH /v1/secrets/{id}', ({ params, body }) => secrets.setHosts(params.id, body.hosts));
  api.on('DELETE /v1/secrets/{id}', async ({ params: { id } }) => {
    await secrets.delete(id);
    return { id, deleted: true };
  });
}
