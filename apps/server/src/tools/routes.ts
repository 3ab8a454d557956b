import { schemaProblem, scriptFacts } from '@optree/runtime';
import { pathsUnder, type Tool, withExactNumbers, withoutServerFields } from '@optree/tree';
import type { Api } from '../http/api.ts';
import { validationOf } from '../http/validation.ts';
import type { Store } from '../store/index.ts';
import { createTool, deleteTool, detailOf, editTool, findTool, overlay, savable, storedToolOf } from './drafts.ts';
import { findVersion, issuesOf, pinningAgents, type Releases, shownToolOf, sourceOf } from './releases.ts';

export function draftRoutes(api: Api, store: Store, examples: readonly Tool[]): void {
  api.onUnchecked('POST /v1/tools', ({ body, bigIntegers }) =>
    createTool(store, savable(withoutServerFields(body), bigIntegers)),
  );

  api.on('GET /v1/tools', async ({ query: { summary, ...query } }) => {
    const { items, has_more } = await (summary ? store.tools.summaries(query) : store.tools.list(query));
    return { items: items.map(storedToolOf), has_more };
  });

  api.on('GET /v1/tools/{tool}', async ({ params }) => detailOf(store, await findTool(store, params.tool)));

  api.onUnchecked('PATCH /v1/tools/{tool}', ({ params, body, bigIntegers, expectRevision }) =>
    editTool(store, params.tool, ({ draft, revision }) => {
      expectRevision(revision);
      return savable(overlay(draft, body), bigIntegers);
    }),
  );

  api.on('DELETE /v1/tools/{tool}', async ({ params }) => ({
    id: await deleteTool(store, params.tool),
    deleted: true,
  }));

  api.on('POST /v1/tools/{tool}/validate', async ({ params, body, bigIntegers }) => {
    const tool = overlay((await findTool(store, params.tool)).draft, body.draft);
    const exact = withExactNumbers(tool, pathsUnder(bigIntegers, 'draft'));
    return validationOf(await issuesOf(store, exact.value, exact.bigIntegers));
  });

  api.on('POST /v1/analyze', async ({ body: { scripts, json_schema } }) => ({
    scripts: await Promise.all((scripts ?? []).map(scriptFacts)),
    schema_problem: json_schema ? schemaProblem(json_schema) : null,
  }));

  api.on('GET /v1/examples', () => ({ items: examples.map(withoutServerFields), has_more: false }));
}

export function versionRoutes(api: Api, store: Store, releases: Releases): void {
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
