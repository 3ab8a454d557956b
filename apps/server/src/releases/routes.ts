import type { Api } from '../http/api.ts';
import type { Releases } from './releases.ts';

export function releaseRoutes(api: Api, releases: Releases): void {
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
  api.on('GET /v1/tools/{tool}/agents', async ({ params }) => ({
    items: await releases.pinningAgents(params.tool),
    has_more: false,
  }));
}
