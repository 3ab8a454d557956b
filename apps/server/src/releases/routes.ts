import { pathsUnder, withExactNumbers } from '@optree/tree';
import type { Api } from '../http/api.ts';
import { validationOf } from '../http/validation.ts';
import { editTool, findTool, overlay } from '../tools/drafts.ts';
import type { Store } from './queries.ts';
import { findVersion, issuesOf, pinningAgents, type Releases, shownToolOf, sourceOf } from './releases.ts';

export function versionRoutes(api: Api, store: Store, releases: Releases): void {
  api.on('POST /v1/tools/{tool}/validate', async ({ params, body, bigIntegers }) => {
    const tool = overlay((await findTool(store, params.tool)).draft, body.draft);
    const exact = withExactNumbers(tool, pathsUnder(bigIntegers, 'draft'));
    return validationOf(await issuesOf(store, exact.value, exact.bigIntegers));
  });

  api.on('POST /v1/tools/{tool}/publish', async ({ params, body, expectRevision }) => {
    const record = await findTool(store, params.tool);
    expectRevision(record.revision);
    return releases.publish(record, body);
  });

  api.on('GET /v1/tools/{tool}/versions/{version}', async ({ params }) => {
    const record = await findTool(store, params.tool);
    const { frozen, ...summary } = await findVersion(store, record, params.version);
    return { ...shownToolOf(frozen), tool_id: record.id, ...summary };
  });

  api.on('POST /v1/tools/{tool}/versions/{version}/rollback', ({ params, body }) =>
    releases.rollback(params.tool, params.version, body.update_agents),
  );

  api.on('POST /v1/tools/{tool}/versions/{version}/restore', ({ params, expectRevision }) =>
    editTool(store, params.tool, async (record) => {
      expectRevision(record.revision);
      const { frozen } = await findVersion(store, record, params.version);
      const { tests } = record.draft;
      return { ...sourceOf(frozen), ...(tests !== undefined && { tests }) };
    }),
  );

  api.on('GET /v1/tools/{tool}/agents', async ({ params }) => ({
    items: await pinningAgents(store, (await findTool(store, params.tool)).id),
    has_more: false,
  }));
}
