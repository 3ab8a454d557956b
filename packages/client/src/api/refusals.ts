// Every refusal's code, with its status and its sentence. A code and the names of its params never change once released.
import { LIMITS, megabytes, type Printed, TRANSFER_OUTCOMES } from '@optree/tree';
import { MAX_IDEMPOTENCY_KEY } from './route.ts';

/** The first of the errors in `issues`, and how many others there are. */
type Issues = { first: string; more: number };

/** What stops a push. `at` is the entry that causes it, such as `tools.0`, or `null` if the push has none for it. */
export type PushProblem = { at: string | null; message: string };

/** The message names the first issue, so that a client which shows only the message still shows a cause. */
function summary({ first, more }: Issues): string {
  return more ? `${first} (and ${more} more)` : first;
}

// biome-ignore format: a table is easier to scan with one row on each line
export const REFUSALS = {
  // The request itself
  bad_url: () => [400, "The request's URL or Host header is not valid."],
  body_cut_short: () => [400, 'The request body was cut short.'],
  body_too_large: ({ limit }: { limit: number }) => [413, `The request body exceeds the limit of ${limit >= 2 ** 20 ? megabytes(limit) : `${limit} bytes`}.`],
  body_not_json: ({ cause }: Printed<'cause'>) => [422, `The request body cannot be read as JSON: ${cause}.`],
  body_not_object: () => [422, 'The request body must be a JSON object.'],
  nul_in_url: () => [422, 'The URL holds a NUL character.'],
  idempotency_key_too_long: () => [422, `Idempotency-Key exceeds the limit of ${MAX_IDEMPOTENCY_KEY} characters.`],
  invalid_request: (issues: Issues) => [422, summary(issues)],
  no_route: ({ method, path }: Printed<'method' | 'path'>) => [404, `There is no ${method} ${path}.`],
  not_found: ({ noun, reference }: Printed<'noun' | 'reference'>) => [404, `There is no ${noun} "${reference}".`],

  // Access
  key_missing: () => [401, 'Send a key as "Authorization: Bearer <key>", or sign in.'],
  key_invalid: () => [401, 'That key is not valid. It may have been revoked.'],
  page_token_invalid: () => [401, 'Send a page_token as "Authorization: Bearer <token>".'],
  wrong_role: ({ needed, role }: { needed: readonly string[]; role: string }) => [403, `This needs the role ${needed.join(' or ')}, and the key's role is ${role}.`],
  key_scoped: () => [403, 'This key is limited to some agents. It reaches only their endpoints and conversations.'],
  cross_origin_write: () => [403, 'A page from another origin may not write with the cookie.'],
  cross_origin_mcp: () => [403, 'A page from another origin may not use MCP.'],
  too_many_sign_ins: () => [429, 'That key is not valid either, and this address is over its limit of failed sign-ins.'],

  // Tools, agents, tasks and secrets
  cannot_run: (issues: Issues) => [400, summary(issues)],
  cannot_publish: (issues: Issues) => [400, `This cannot go live. ${summary(issues)}`],
  cannot_move_pin: (params: Issues & Printed<'noun' | 'name'>) => [400, `The ${params.noun} "${params.name}" cannot take this version, so nothing was changed. ${summary(params)}`],
  cannot_push: ({ problems }: { problems: PushProblem[] }) => [400, `Nothing was pushed. ${summary({ first: problems[0]?.message ?? '', more: problems.length - 1 })}`],
  publish_overtaken: ({ tool }: Printed<'tool'>) => [409, `The draft of ${tool} was changed and another version went live while this publish was being checked, so nothing was published. Read the draft again, and publish it if it is not live.`],
  version_differs: ({ tool, version }: Printed<'tool' | 'version'>) => [409, `Version ${version} of ${tool} is another one in this workspace. Attach a version that is the same in both.`],
  version_not_found: ({ tool, version }: Printed<'tool' | 'version'>) => [404, `There is no version of ${tool} numbered "${version}".`],
  not_published: ({ noun, name }: Printed<'noun' | 'name'>) => [409, `The ${noun} "${name}" has no live version. Publish it first.`],
  name_taken: ({ noun, name }: Printed<'noun' | 'name'>) => [409, `The name "${name}" is taken by another ${noun}.`],
  live_name_taken: ({ noun, name, holder }: Printed<'noun' | 'name' | 'holder'>) => [409, `The name "${name}" is taken by the live version of the ${noun} "${holder}". Publish that ${noun} to free it.`],
  in_use: ({ subject, holders }: { subject: string; holders: string[] }) => [409, `${subject} is in use by ${holders.join(', ')}. Remove it there and publish, then delete it.`],
  draft_changed: ({ given }: Printed<'given'>) => [412, `The draft is not at revision ${given}: someone has changed it. Read it again, and make your change to what it holds now.`],
  not_live_run: () => [403, 'This is a test run, and an assistant may read only live ones. Run the draft on mocks instead.'],
  stale_revision: ({ revision, if_match }: Printed<'revision' | 'if_match'>) => [412, `The draft has moved on: it is at revision ${revision}, and If-Match says ${if_match}.`],

  // Connections
  no_sign_in_page: ({ name }: Printed<'name'>) => [409, `The connection "${name}" has no sign-in page. Only the grant authorization_code has one.`],
  sign_in_unknown: () => [400, 'This sign-in was used already, took too long, or was replaced by a newer one. If the connection still needs signing in, start again.'],
  sign_in_failed: ({ name, cause }: Printed<'name' | 'cause'>) => [400, `The connection "${name}" was not signed in: ${cause}.`],

  // Runs and conversations
  not_offered: ({ owner, noun, name, offered }: Printed<'owner' | 'noun' | 'name'> & { offered: string[] }) => [404, `${owner} has no ${noun} "${name}". It has: ${offered.join(', ') || 'none'}.`],
  run_not_ended: () => [409, 'The run is still going. It can be read once it has ended.'],
  run_ended: () => [409, 'The run has already ended.'],
  reply_not_awaited: () => [409, 'The run is not waiting for that reply_id: it was answered already, or came too late.'],
  conversation_ended: () => [409, 'The conversation has ended.'],
  chat_state_invalid: () => [422, 'The state is not that of a chat with this agent. Leave it out to start a new chat.'],
  call_cut_short: ({ name }: Printed<'name'>) => [409, `The call "${name}" was cut short by a server's failure, and may have done part of its work. It is not run again: check what it did before you send it under a new id.`],
  call_not_ended: ({ name }: Printed<'name'>) => [409, `The call "${name}" was running on a server that has gone silent. It is not run again.`],
  call_answer_dropped: ({ name }: Printed<'name'>) => [409, `The call "${name}" has already run, and is not run again. Its answer is no longer kept: it was erased, or the history reached history_max_mb.`],
  number_incomplete: () => [422, 'Nothing was erased, since this number could be of any country. Write it with a + and its country code.'],
  not_a_transfer_outcome: () => [422, `result must be one of ${TRANSFER_OUTCOMES.join(', ')} for a transfer.`],
  userdata_too_large: () => [422, `userdata exceeds the limit of ${megabytes(LIMITS.userdataBytes)}.`],
  too_many_pages: ({ limit }: Printed<'limit'>) => [429, `The conversation is at its limit of ${limit} connected pages.`],

  // Voice platforms
  signature_invalid: () => [401, "X-Retell-Signature does not match. The live agent's retell_secret must name the secret that holds the Retell API key that signs webhooks."],
  signature_stale: () => [401, "X-Retell-Signature is more than five minutes from this server's clock."],
  arguments_unreadable: ({ cause }: Printed<'cause'>) => [422, `The tool's arguments must be a JSON object: ${cause}.`],
  alerts_off: () => [409, 'Alerts are off, since no webhook URL is set.'],
  webhook_failed: ({ cause }: Printed<'cause'>) => [502, `The webhook did not take the message: ${cause}`],
  vapi_control_failed: ({ type, cause }: Printed<'type' | 'cause'>) => [502, `Vapi did not take a "${type}" message: ${cause}`],
  platform_time_limit: ({ tool, limit_s }: Printed<'tool' | 'limit_s'>) => [504, `The tool "${tool}" did not end within the platform's ${limit_s} s. The model was told that it is still running.`],

  // The server
  editor_not_built: ({ folder }: Printed<'folder'>) => [404, `The editor has not been built: ${folder} is missing.`],
  failed_after_run: ({ cause }: Printed<'cause'>) => [500, `A tool ran, but what follows it could not. Do not repeat the request. ${cause}`],
  server_failed: () => [500, 'The server failed unexpectedly. Its log has the cause.'],
  overloaded: ({ reason }: Printed<'reason'>) => [503, `The server is overloaded: ${reason}. Nothing ran; try again.`],
  too_many_uploads: () => [503, 'The server is overloaded with uploads.'],
  shutting_down: () => [503, 'The server is shutting down. Nothing ran; try again.'],
  database_unavailable: ({ reason }: Printed<'reason'>) => [503, `The database is unavailable: ${reason}`],
} satisfies Record<string, (params: never) => [status: number, message: string]>;

export type RefusalCode = keyof typeof REFUSALS;
