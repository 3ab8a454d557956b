import { expect, test } from 'vitest';
import { problemText } from './problem-text.ts';

test.each([
  ['config.source_ts', ': Unexpected token', 3, 'Line 3: Unexpected token'],
  ['config.source_ts', ' cannot be blank.', undefined, 'Script cannot be blank.'],
  ['config.agent_name', ' or config.agent_id is required.', undefined, 'Agent name or agent_id is required.'],
  ['config.headers.X_Key', ' must be text.', undefined, 'Headers X_Key must be text.'],
  [null, 'end_call must be last.', undefined, 'end_call must be last.'],
])('a card names %s in plain words', (field, rest, line, expected) => {
  expect(problemText({ severity: 'error', path: '0', field, line, message: `${field ?? ''}${rest}` })).toBe(expected);
});
