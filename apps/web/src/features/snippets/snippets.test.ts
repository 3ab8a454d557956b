import { http, say, toolOf, when } from '@optree/tree/testing';
import { expect, test } from 'vitest';
import { toolSnippets } from './snippets.ts';

test('a snippet supplies the caller’s number and the vars that the tool reads, on any branch', () => {
  const lookup = http('{{vars.api}}/contacts/{{system_vars.human_phone_number}}');
  const tool = toolOf([say('{{vars.timezone}} {{system_vars.now}}'), when(1, 'eq', 1, [], [lookup])]);
  const [curl] = toolSnippets('http://optree.example', tool, undefined);
  expect(JSON.parse(/-d '(.*)'/.exec(curl.code)[1])).toEqual({
    arguments: {},
    channel: 'phone',
    human_phone_number: '+15550100',
    vars: { api: 'example' },
  });
});
