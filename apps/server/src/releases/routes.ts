import type { List } from '@optree/client';
import type { Api } from '../http/api.ts';
import type { Dependents } from './dependents.ts';
import type { Releases } from './releases.ts';

async function whole<Item>(items: Promise<Item[]>): Promise<List<Item>> {
  return { items: await items, has_more: false };
}

export function releaseRoutes(api: Api, releases: Releases, dependents: Dependents): void {
  api.on('POST /v1/tools/{tool}/validate', ({ params, body, bigIntegers }) =>
    releases.validate(params.tool, body.draft, bigIntegers),
  );
  api.on('POST /v1/tools/{tool}/publish', ({ caller, params, body, expectRevision }) =>
    releases.publish(caller, params.tool, body, expectRevision),
  );
  api.on('GET /v1/tools/{tool}/versions/{version}', ({ params }) => releases.version(params.tool, params.version));
  api.on('POST /v1/tools/{tool}/versions/{version}/rollback', ({ caller, params, body }) =>
    releases.rollback(caller, params.tool, params.version, body),
  );
  api.on('POST /v1/tools/{tool}/versions/{version}/restore', ({ caller, params, expectRevision }) =>
    releases.restore(caller, params.tool, params.version, expectRevision),
  );
  api.on('GET /v1/tools/{tool}/agents', ({ params }) => whole(releases.pinningAgents(params.tool)));
  api.on('GET /v1/tools/{tool}/dependents', ({ params }) => whole(dependents.ofTool(params.tool)));
  api.on('GET /v1/tasks/{task}/dependents', ({ params }) => whole(dependents.ofTask(params.task)));
  api.on('GET /v1/agents/{agent}/dependents', ({ params }) => whole(dependents.ofAgent(params.agent)));
  api.on('GET /v1/secrets/{id}/dependents', ({ params }) => whole(dependents.ofSecret(params.id)));
}
