import { ok } from 'node:assert';
import { join } from 'node:path';
import { fill, type Step, type Workload } from '../live/workloads.ts';
import { launch } from '../measure/launch.ts';
import { graphOf } from './graph.ts';
import { peerPackage } from './peer-package.ts';
import { postJson, type System, webhookAt } from './system.ts';

const { folder: home, install } = peerPackage('n8n', '2.41.1', ['sqlite3']);

const OWNER = { email: 'benchmark@example.com', firstName: 'Optree', lastName: 'Benchmark', password: 'Loopback-2' };

/** `data` is where the step's values lie: a webhook puts the request under `body`. */
function settingsOf(step: Step, data: string): [type: string, version: number, parameters: object] {
  const expression = (text: string): string => `=${fill(text, (name) => `{{ ${data}.${name} }}`)}`;
  switch (step.do) {
    case 'get':
      return ['httpRequest', 4.5, { url: expression(step.url) }];
    case 'script':
      return ['code', 2, { jsCode: `return [{ json: ((parcels) => {\n${step.body}\n})(${data}.parcels) }];` }];
    case 'copy': {
      const assignments = [{ type: 'string', name: step.to, value: expression(`{${step.from}}`) }];
      return ['set', 3.5, { assignments: { assignments }, includeOtherFields: true }];
    }
    case 'branch': {
      const operator = { type: 'number', operation: 'gt' };
      const conditions = [{ operator, leftValue: expression(`{${step.name}}`), rightValue: step.over }];
      return ['if', 2.3, { conditions: { conditions, combinator: 'and' } }];
    }
    case 'say':
      return ['respondToWebhook', 1.5, { respondWith: 'text', responseBody: expression(step.text) }];
  }
}

function workflowOf({ name, steps }: Workload): object {
  const webhook = ['webhook', 2.1, { path: name, httpMethod: 'POST', responseMode: 'responseNode' }] as const;
  const graph = [
    { id: name, settings: webhook, next: [`${name}_0`], x: 0, y: 0 },
    ...graphOf(steps, name).map((node, at) => ({
      ...node,
      settings: settingsOf(node.step, at ? '$json' : '$json.body'),
    })),
  ];
  return {
    name,
    settings: { executionOrder: 'v1' },
    nodes: graph.map(({ id, settings: [type, typeVersion, parameters], x, y }) => ({
      id,
      name: id,
      webhookId: id,
      type: `n8n-nodes-base.${type}`,
      typeVersion,
      parameters,
      position: [x, y],
    })),
    connections: Object.fromEntries(
      graph.map(({ id, next }) => [id, { main: next.map((node) => [{ type: 'main', node, index: 0 }]) }]),
    ),
  };
}

export const n8n: System = {
  name: 'n8n',
  install,
  start: ({ port, folder }) =>
    launch([process.execPath, join(home, 'bin/n8n')], folder, {
      HOME: folder,
      N8N_PORT: `${port}`,
      N8N_LISTEN_ADDRESS: '127.0.0.1',
      // What would wait for a network that is not there.
      N8N_DIAGNOSTICS_ENABLED: 'false',
      N8N_LICENSE_AUTO_RENEW_ENABLED: 'false',
      N8N_COMMUNITY_PACKAGES_ENABLED: 'false',
      N8N_DISABLED_MODULES: 'mcp-registry',
    }),
  async deploy({ url }, server, workloads) {
    const cookie = await server.until(async () => {
      const [session] = (await postJson(`${url}/rest/owner/setup`, OWNER)).headers.getSetCookie();
      ok(session, 'n8n is still starting');
      return session.replace(/;.*/, '');
    });
    for (const workload of workloads) {
      const created = await postJson(`${url}/rest/workflows`, workflowOf(workload), { cookie });
      const { id, versionId } = ((await created.json()) as { data: Record<string, string> }).data;
      await postJson(`${url}/rest/workflows/${id}/activate`, { versionId }, { cookie });
    }
  },
  call: webhookAt('/webhook'),
};
