import { errorAt } from '@optree/tree';
import { expect, test } from 'vitest';
import { problemText } from './problem-text.ts';

test.each([
  [
    { ...errorAt('config.source_ts', 'script_error', { cause: 'Unexpected token' }), line: 3 },
    'Line 3: Unexpected token',
  ],
  [errorAt('config.source_ts', 'invalid_value', { rule: 'cannot be blank' }), 'Script cannot be blank.'],
  [errorAt('config.agent_name', 'required', {}), 'Agent name is required.'],
  [errorAt('config.headers.X_Key', 'wrong_type', { expected: 'string' }), 'Headers X_Key must be text.'],
  [errorAt('config.url', 'unclosed_token', { token: '{{args.config.a' }), expect.stringContaining('{{args.config.a')],
  [errorAt(null, 'tool_not_object'), 'A tool must be a JSON object.'],
])('a card names a field in plain words: %#', (issue, expected) => {
  expect(problemText(issue)).toEqual(expected);
});
