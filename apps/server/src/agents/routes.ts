import type { Api } from '../http/api.ts';
import { AgentDrafts } from './agent-drafts.ts';
import type { Store } from './queries.ts';

export function agentRoutes(api: Api, store: Store): void {
  const agents = new AgentDrafts(store, 'agents');
  api.onUnchecked('POST /v1/agents', ({ body }) => agents.create(body));
  api.on('GET /v1/agents', ({ query }) => agents.list(query));
  api.on('GET /v1/agents/{agent}', ({ params }) => agents.read(params.agent));
  api.onUnchecked('PATCH /v1/agents/{agent}', ({ params, body, expectRevision }) =>
    agents.patch(params.agent, body, expectRevision),
  );
  api.on('DELETE /v1/agents/{agent}', ({ params }) => agents.delete(params.agent));
  api.on('POST /v1/agents/{agent}/validate', ({ params, body }) => agents.validate(params.agent, body.draft));
  api.on('POST /v1/agents/{agent}/publish', async ({ params, expectRevision }) => {
    const { id, ...published } = await agents.publish(params.agent, expectRevision);
    return { agent_id: id, ...published };
  });

  const tasks = new AgentDrafts(store, 'tasks');
  api.onUnchecked('POST /v1/tasks', ({ body }) => tasks.create(body));
  api.on('GET /v1/tasks', ({ query }) => tasks.list(query));
  api.on('GET /v1/tasks/{task}', ({ params }) => tasks.read(params.task));
  api.onUnchecked('PATCH /v1/tasks/{task}', ({ params, body, expectRevision }) =>
    tasks.patch(params.task, body, expectRevision),
  );
  api.on('DELETE /v1/tasks/{task}', ({ params }) => tasks.delete(params.task));
  api.on('POST /v1/tasks/{task}/validate', ({ params, body }) => tasks.validate(params.task, body.draft));
  api.on('POST /v1/tasks/{task}/publish', async ({ params, expectRevision }) => {
    const { id, ...published } = await tasks.publish(params.task, expectRevision);
    return { task_id: id, ...published };
  });
}
