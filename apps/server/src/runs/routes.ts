import type { Api } from '../http/api.ts';
import { idempotencyKeyOf } from '../http/request.ts';
import type { LiveRuns } from './live-runs.ts';
import type { RunControl } from './run-control.ts';
import type { TestRuns } from './test-runs.ts';

export function runRoutes(api: Api, testRuns: TestRuns, liveRuns: LiveRuns, control: RunControl): void {
  api.on('POST /v1/tools/{tool}/run', ({ caller, params, ...run }) => testRuns.run(caller, params.tool, run));
  api.on(
    'POST /v1/tools/{tool}/tests/run',
    ({ caller, params, body, bigIntegers }) => testRuns.savedTestsOf(caller, params.tool, body.draft, bigIntegers),
    'run',
  );
  api.on('POST /v1/tools/{tool}/invoke', ({ caller, params, body, bigIntegers, stream, incoming }) =>
    liveRuns.invoke(caller, params.tool, body, { bigIntegers, stream }, idempotencyKeyOf(incoming)),
  );
  api.on(
    'POST /v1/runs/{run}/replies',
    ({ caller, params, body }) => control.reply(caller, params.run, body),
    'urgent',
  );
  api.on('POST /v1/runs/{run}/cancel', ({ caller, params }) => control.cancel(caller, params.run), 'urgent');

  api.on('GET /v1/running-runs', async ({ caller, query: { tool_id, conversation_id, limit, offset } }) => {
    const runs = (await control.running(caller)).filter(
      (run) =>
        run.tool_id === (tool_id ?? run.tool_id) && run.conversation_id === (conversation_id ?? run.conversation_id),
    );
    return { items: runs.slice(offset, offset + limit), has_more: runs.length > offset + limit };
  });
}
