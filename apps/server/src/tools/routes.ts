import { schemaProblem, scriptFacts } from '@optree/runtime';
import { type Tool, withoutServerFields } from '@optree/tree';
import type { Api } from '../http/api.ts';
import { createTool, deleteTool, detailOf, editTool, findTool, overlay, savable, storedToolOf } from './drafts.ts';
import type { Store } from './queries.ts';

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

  api.on('POST /v1/analyze', async ({ body: { scripts, json_schema } }) => ({
    scripts: await Promise.all((scripts ?? []).map(scriptFacts)),
    schema_problem: json_schema ? schemaProblem(json_schema) : null,
  }));

  api.on('GET /v1/examples', () => ({ items: examples.map(withoutServerFields), has_more: false }));
}
