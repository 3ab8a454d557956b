import type { BodyOf, PinningAgent, Publication } from '@optree/client';
import { checkTool, freezeTool, secretsUsedBy } from '@optree/runtime';
import { type Issue, isError, type JsonPath, type TestReport, type Tool, withoutServerFields } from '@optree/tree';
import { movePins } from '../agents/move-pins.ts';
import { notFound } from '../http/errors.ts';
import { refuseErrors } from '../http/validation.ts';
import type { TestRuns } from '../runs/test-runs.ts';
import type { Queries, Store, ToolVersion, VersionSummary } from '../store/index.ts';
import { findTool, type ToolRecord } from './drafts.ts';

type Version = VersionSummary & { frozen: ToolVersion };

export async function findVersion(queries: Queries, { id, draft }: ToolRecord, number: string): Promise<Version> {
  const version = /^\d+$/.test(number) ? await queries.tools.versions.get(id, Number(number)) : undefined;
  if (!version) throw notFound(`version of ${draft.name} numbered`, number);
  return version;
}

/** A version as its author wrote it. */
export function sourceOf({ tool: { silent: _derived, ...tool }, author_silent }: ToolVersion): Tool {
  return withoutServerFields({ ...tool, ...(author_silent !== undefined && { silent: author_silent }) });
}

/** Every error and warning of a tool, given the workspace's secrets and agents. */
export async function issuesOf(queries: Queries, tool: object, bigIntegers?: readonly JsonPath[]): Promise<Issue[]> {
  const secrets = new Map((await queries.secrets.all()).map(({ name, hosts }) => [name, hosts]));
  const agentIds = new Set((await queries.agents.heads()).map(({ id }) => id));
  return checkTool(tool, { secrets, agentIds }, bigIntegers);
}

/** One entry for each pin, so an agent can be there twice: for itself and for a task. */
async function pinsOf(queries: Queries, toolId: string): Promise<PinningAgent[]> {
  const holders = await queries.agents.holding(toolId);
  return holders.flatMap(({ id, name, pinned }) => (pinned === null ? [] : { id, name, version: pinned }));
}

function oldestOfEach(pins: PinningAgent[]): PinningAgent[] {
  return Array.from(Map.groupBy(pins, ({ id }) => id).values(), (own) =>
    own.reduce((oldest, pin) => (pin.version < oldest.version ? pin : oldest)),
  );
}

export async function pinningAgents(queries: Queries, toolId: string): Promise<PinningAgent[]> {
  return oldestOfEach(await pinsOf(queries, toolId));
}

function failingTests({ results }: TestReport): Issue[] {
  return results.flatMap(({ name, passed, differences, run }, index) => {
    const cause = run.error === null ? '' : ` The run failed: ${run.error}`;
    const message = `The saved test "${name}" fails: ${differences.map(({ message }) => message).join(' ')}${cause}`;
    return passed ? [] : { severity: 'error', path: null, field: `tests.${index}`, message };
  });
}

/** Decides which version of a tool is live. */
export class Releases {
  readonly #store: Store;
  readonly #testRuns: TestRuns;

  constructor(store: Store, testRuns: TestRuns) {
    this.#store = store;
    this.#testRuns = testRuns;
  }

  async publish({ id, draft }: ToolRecord, options: BodyOf<'POST /v1/tools/{tool}/publish'>): Promise<Publication> {
    if (!options.skip_tests && draft.tests?.length) {
      const issues = await issuesOf(this.#store, draft);
      refuseErrors(issues.some(isError) ? issues : issues.concat(failingTests(await this.#testRuns.savedTests(draft))));
    }
    return this.#store.transaction(async (tx) => {
      await findTool(tx, id);
      // Checked under the lock, so that a secret cannot be deleted between the check and the write.
      const warnings = refuseErrors(await issuesOf(tx, draft));
      const version = await tx.tools.versions.publish(id, {
        source: draft,
        frozen: { tool: await freezeTool(draft), author_silent: draft.silent },
        changelog: options.changelog ?? null,
        uses: await secretsUsedBy(draft),
      });
      return this.#settleAgents(tx, id, version, warnings, options.update_agents);
    });
  }

  rollback(idOrName: string, number: string, updateAgents: boolean | null | undefined): Promise<Publication> {
    return this.#store.transaction(async (tx) => {
      const record = await findTool(tx, idOrName);
      const version = await findVersion(tx, record, number);
      const warnings = refuseErrors(await issuesOf(tx, sourceOf(version.frozen)));
      await tx.tools.versions.makeLive(record.id, version.version, version.frozen.tool.name);
      return this.#settleAgents(tx, record.id, version, warnings, updateAgents);
    });
  }

  async #settleAgents(
    tx: Queries,
    tool_id: string,
    { version, published_at }: VersionSummary,
    warnings: string[],
    updateAgents: boolean | null | undefined,
  ): Promise<Publication> {
    if (updateAgents) await movePins(tx, tool_id, version);
    const behind = oldestOfEach((await pinsOf(tx, tool_id)).filter((pin) => pin.version !== version));
    return { tool_id, version, published_at, warnings, agents_behind: behind.map(({ id, name }) => ({ id, name })) };
  }
}
