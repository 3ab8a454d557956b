import { OperationError } from '@optree/tree';
import { expect, test } from 'vitest';
import { withCodes } from './version-1-codes.ts';

const refused = 'destination db.internal is not allowed (private/internal)';
const allow = 'To allow it, add `db.internal:80` to the allowed hosts on the Settings page, or to OPTREE_ALLOW_HOSTS.';

test.each([
  ['tool_auth', 'There is no secret named A or B', 'secret_missing'],
  ['tool_config', 'There is no mock for GET https://a.example/a b', 'no_mock'],
  ['tool_config', refused, 'host_not_allowed', allow],
  ['endpoint_error', 'HTTP request failed with status 404', 'http_client_error'],
  ['endpoint_error', 'The transfer did not connect: the line was busy', 'transfer_failed'],
  ['endpoint_error', 'The transfer did not connect: there was no answer', 'transfer_failed'],
  ['endpoint_error', 'The transfer did not connect: the call could not be put through', 'transfer_failed'],
])('%s "%s" gets the code and params that give the same sentence', (error_type, error, code, hint = undefined) => {
  const run = withCodes({ error, error_type, steps: [{ kind: 'http', error, error_type, hint }] });
  for (const { code: found, params } of [run, run.steps[0]]) {
    expect(new OperationError(found, params).fields).toMatchObject({ code, error, error_type });
  }
});

test('a script that threw a failed fetch points to it', () => {
  const fetches = [{}, { error: refused, error_type: 'tool_config' }];
  const failure = { error: `fetch failed: ${refused}`, error_type: 'code_error' };
  const run = withCodes({ ...failure, steps: [{ kind: 'code', ...failure, hint: allow, detail: { fetches } }] });
  expect(run).toMatchObject({ code: 'script_threw', params: { fetch: 1 } });
  expect(fetches[1]).toMatchObject({ code: 'host_not_allowed', params: { host: 'db.internal:80' } });
});
