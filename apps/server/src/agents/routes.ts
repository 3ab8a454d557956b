import type { Api } from '../http/api.ts';
import type { AgentDrafts } from './agent-drafts.ts';
import type { ShownVars } from './shown-vars.ts';

export function agentRoutes(api: Api, agents: AgentDrafts, tasks: AgentDrafts, shown: ShownVars): void {
  api.onUnchecked('POST /v1/agents', ({ caller, body }) => agents.create(caller, body));
  api.on('GET /v1/agents', async ({ caller, query }) => {
    const { items, has_more } = await agents.list(query);
    return { items: await Promise.all(items.map((agent) => shown.for(caller, agent))), has_more };
  });
  api.on('GET /v1/agents/{agent}', async ({ caller, params }) => shown.for(caller, await agents.read(params.agent)));
  api.onUnchecked('PATCH /v1/agents/{agent}', ({ caller, params, body, expectRevision }) =>
    agents.patch(caller, params.agent, body, expectRevision),
  );
  api.on('DELETE /v1/agents/{agent}', ({ caller, params }) => agents.delete(caller, params.agent));
  api.on('GET /v1/agents/{agent}/versions/{version}', ({ params }) => agents.version(params.agent, params.version));
  api.on('POST /v1/agents/{agent}/validate', ({ params, body }) => agents.validate(params.agent, body.draft));
  api.on('POST /v1/agents/{agent}/publish', async ({ caller, params, expectRevision }) => {
    const { id, ...published } = await agents.publish(caller, params.agent, expectRevision);
    return { agent_id: id, ...published };
  });

  api.onUnchecked('POST /v1/tasks', ({ caller, body }) => tasks.create(caller, body));
  api.on('GET /v1/tasks', ({ query }) => tasks.list(query));
  api.on('GET /v1/tasks/{task}', ({ params }) => tasks.read(params.task));
  api.onUnchecked('PATCH /v1/tasks/{task}', ({ caller, params, body, expectRevision }) =>
    tasks.patch(caller, params.task, body, expectRevision),
  );
  api.on('DELETE /v1/tasks/{task}', ({ caller, params }) => tasks.delete(caller, params.task));
  api.on('GET /v1/tasks/{task}/versions/{version}', ({ params }) => tasks.version(params.task, params.version));
  api.on('POST /v1/tasks/{task}/validate', ({ params, body }) => tasks.validate(params.task, body.draft));
  api.on('POST /v1/tasks/{task}/publish', async ({ caller, params, expectRevision }) => {
    const { id, ...published } = await tasks.publish(caller, params.task, expectRevision);
    return { task_id: id, ...published };
  });
}
