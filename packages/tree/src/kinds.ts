import type * as z from 'zod';
import * as configs from './configs.ts';

export interface KindDefinition<Schema extends z.ZodObject = z.ZodObject> {
  config: Schema;
  /** What an optional config field means when it is left out or `null`. */
  defaults: Partial<z.infer<Schema>>;
  /** The templated config fields. A `text` field always gives text; in a `json` one a lone token keeps its type. */
  templates: { [Field in keyof z.infer<Schema>]?: 'text' | 'json' };
  /** Must be the last operation of its chain. */
  terminal?: true;
  /** Holds `then` and `else` chains. */
  branches?: true;
  /** Has a result, and so takes `silent`, `publish_fields` and `background_execution`. */
  hasResult?: true;
  /** Its resolved config reaches the caller, the model or a web page, so it may not read a secret. */
  public?: true;
  /** The flag that it sets in the run's result. The model is told nothing after it. */
  ends?: 'ended_call' | 'handed_off' | 'transferred';
  /** What the call must have for it to run. */
  needs?: 'phone' | 'web' | 'keypad';
  /** Where a tool that holds it cannot be used. */
  refusedIn?: readonly ('long_running_task' | 'hook' | 'task')[];
}

function define<Schema extends z.ZodObject>(
  config: Schema,
  facts: Omit<KindDefinition<Schema>, 'config'>,
): KindDefinition<Schema> {
  return { config, ...facts };
}

/** The twelve kinds. Elsewhere, ask this table rather than switching on a kind. */
export const KINDS = {
  http: define(configs.http, {
    defaults: { timeout: 20 },
    templates: { url: 'text', headers: 'json', query: 'json', body: 'json', basic_auth: 'json' },
    hasResult: true,
  }),
  code: define(configs.code, { defaults: { timeout: 10 }, templates: {}, hasResult: true }),
  frontend_rpc: define(configs.frontendRpc, {
    defaults: { timeout: 5 },
    templates: { payload: 'json' },
    hasResult: true,
    public: true,
    needs: 'web',
  }),
  if: define(configs.condition, {
    defaults: {},
    templates: { left: 'json', right: 'json' },
    terminal: true,
    branches: true,
  }),
  set_variable: define(configs.setVariable, { defaults: {}, templates: { value: 'json' } }),
  say: define(configs.say, { defaults: { wait_for_playback: false }, templates: { text: 'text' }, public: true }),
  generate_reply: define(configs.generateReply, {
    defaults: { wait_for_playback: false },
    templates: { instructions: 'text' },
    public: true,
  }),
  add_message: define(configs.addMessage, {
    defaults: { scope: 'conversation' },
    templates: { text: 'text' },
    public: true,
  }),
  send_dtmf: define(configs.sendDtmf, { defaults: {}, templates: { digits: 'text' }, needs: 'keypad' }),
  end_call: define(configs.endCall, { defaults: {}, templates: {}, terminal: true, ends: 'ended_call' }),
  handoff: define(configs.handoff, {
    defaults: { context: 'transcript' },
    templates: { summary: 'text', message: 'text' },
    terminal: true,
    public: true,
    ends: 'handed_off',
    refusedIn: ['long_running_task', 'task'],
  }),
  transfer: define(configs.transfer, {
    defaults: { mode: 'cold', ringing_timeout: 30, on_failure: 'continue' },
    templates: {},
    terminal: true,
    ends: 'transferred',
    needs: 'phone',
    refusedIn: ['long_running_task', 'hook'],
  }),
};

export type Kind = keyof typeof KINDS;
export type ConfigOf<K extends Kind> = z.infer<(typeof KINDS)[K]['config']>;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && Object.hasOwn(KINDS, value);
}
