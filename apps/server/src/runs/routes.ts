import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_IDEMPOTENCY_KEY } from '@optree/client/api';
import { unpackResult, withKeptDefaults } from '@optree/runtime';
import { type JsonPath, type LiveResult, pathsUnder, type Tool, withoutServerFields } from '@optree/tree';
import type { Calls } from '../calls/calls.ts';
import type { History } from '../history/history.ts';
import type { Api } from '../http/api.ts';
import { HttpError, notFound } from '../http/errors.ts';
import { StoreUnavailableError } from '../store/index.ts';
import { findTool, overlay, savable, type ToolRecord } from '../tools/drafts.ts';
import type { Plans } from '../tools/plans.ts';
import type { Store } from '../tools/queries.ts';
import type { LiveRuns } from './live-runs.ts';
import type { RunControl } from './run-control.ts';
import type { TestRuns } from './test-runs.ts';

/** How long another server may take to write a run that it has answered. */
const PEER_WRITE = { tries: 15, everyMs: 100 };

function draftToRun({ draft }: ToolRecord, unsaved: object | null | undefined, bigIntegers: readonly JsonPath[]): Tool {
  return unsaved ? savable(overlay(draft, unsaved), pathsUnder(bigIntegers, 'draft')) : draft;
}

export function testRunRoutes(api: Api, store: Store, testRuns: TestRuns): void {
  api.on('POST /v1/tools/{tool}/run', async ({ params, body: { draft: unsaved, ...input }, bigIntegers, stream }) => {
    const record = await findTool(store, params.tool);
    const draft = draftToRun(record, unsaved, bigIntegers);
    return testRuns.run({ toolId: record.id, draft, input, bigIntegers: pathsUnder(bigIntegers, 'arguments'), stream });
  });

  api.on('POST /v1/tools/{tool}/tests/run', async ({ params, body, bigIntegers }) =>
    testRuns.savedTests(draftToRun(await findTool(store, params.tool), body.draft, bigIntegers)),
  );
}

/** A refusal, or a failure to read a run's secrets, comes before its first step. */
function hasRun(error: unknown): boolean {
  return !(error instanceof HttpError || error instanceof StoreUnavailableError);
}

interface LiveRunServices {
  plans: Plans;
  liveRuns: LiveRuns;
  calls: Calls;
  control: RunControl;
}

export function liveRunRoutes(api: Api, { plans, liveRuns, calls, control }: LiveRunServices): void {
  api.on('POST /v1/tools/{tool}/invoke', async ({ caller, params, body, bigIntegers, stream, incoming }) => {
    const version = await plans.live(params.tool);
    const run = async (): Promise<LiveResult> => {
      liveRuns.admit(version);
      return (await liveRuns.run(version, body, { bigIntegers, stream })).live;
    };
    const name = incoming.headers['idempotency-key'] as string | undefined;
    if (!name) return run();
    if (name.length > MAX_IDEMPOTENCY_KEY) {
      throw new HttpError('idempotency_key_too_long');
    }
    const request = [caller.keyHash, version.toolId, body];
    return calls.once({ conversationId: null, name, request }, { run, hasRun });
  });

  api.on('POST /v1/runs/{run}/replies', async ({ params, body }) => {
    await control.reply(params.run, body);
    return { accepted: true };
  });

  api.on('POST /v1/runs/{run}/cancel', async ({ params }) => {
    await control.cancel(params.run);
    return { accepted: true };
  });
}

export function historyRoutes(api: Api, store: Store, history: History, control: RunControl): void {
  api.on('GET /v1/runs', ({ query }) => history.list(query));

  api.on('GET /v1/running-runs', async ({ query: { tool_id, limit, offset } }) => {
    const runs = (await control.running()).filter((run) => run.tool_id === (tool_id ?? run.tool_id));
    return { items: runs.slice(offset, offset + limit), has_more: runs.length > offset + limit };
  });

  api.on('GET /v1/runs/{run}', async ({ params: { run: id } }) => {
    let run = await history.get(id);
    if (!run && (await control.running()).some(({ run_id }) => run_id === id)) {
      throw new HttpError('run_not_ended');
    }
    for (let tries = store.bus.shared ? PEER_WRITE.tries : 0; !run && tries > 0; tries--) {
      await sleep(PEER_WRITE.everyMs);
      run = await history.get(id);
    }
    if (!run) throw notFound('run', id);
    const { summary, input, tree, trace } = run;
    const operations = withKeptDefaults(tree);
    return { ...summary, ...unpackResult(tree.operations, trace), input, ...withoutServerFields({ operations }) };
  });
}
