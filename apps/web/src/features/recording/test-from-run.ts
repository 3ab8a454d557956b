import type { StoredRun } from '@optree/client';
import { getIn, type JsonObject, type RunResult, type SavedTest, textForm } from '@optree/tree';
import { withField } from '../run-input/with-field.ts';
import { type PastRun, recordingOf } from './recording.ts';

const LONGEST_NAME = 60;
/** What tells one effect from another. Its options are the tree's business. */
const EFFECT_FIELDS = [
  'kind',
  'text',
  'instructions',
  'digits',
  'destination',
  'agent_name',
  'target_agent_id',
  'message',
];

/** What the caller, the model and the conversation got from a run, and nothing of how the tree came to it. */
function expectationOf(result: RunResult): JsonObject {
  const { ok, error_type, effects, llm_response, responses, userdata, steps } = result;
  const written = steps.flatMap(({ published }) => published.filter(({ store }) => store === 'userdata'));
  return {
    ok,
    ...(!ok && { error_type }),
    effects: effects.map((effect) =>
      Object.fromEntries(
        Object.entries(effect).filter(([key, value]) => EFFECT_FIELDS.includes(key) && value !== null),
      ),
    ) as JsonObject[],
    ...(responses.length > 0 ? { responses } : { llm_response }),
    ...(written.length > 0 && {
      userdata: Object.fromEntries(written.map(({ key }) => [key, getIn(userdata, [key]) ?? null])),
    }),
  };
}

export function freeName(wanted: string, tests: readonly SavedTest[]): string {
  const taken = new Set(tests.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

function nameOf({ input, ok }: PastRun & Pick<StoredRun, 'ok'>): string {
  const given = Object.entries(input.arguments ?? {}).map(([key, value]) => `${key} ${textForm(value)}`);
  const name = `${ok ? 'Succeeds' : 'Fails'}${given.length > 0 ? ` with ${given.join(', ')}` : ''}`;
  return name.slice(0, LONGEST_NAME).toWellFormed().trim();
}

export function testFromRun(run: PastRun & RunResult, others: readonly SavedTest[]): SavedTest {
  const input = withField(recordingOf(run).input, 'network', undefined);
  return { name: freeName(nameOf(run), others), ...input, expect: expectationOf(run) };
}
