import * as z from 'zod';
import { text } from '../fields.ts';
import type { Finding } from '../issue.ts';
import { defineEffect } from './definition.ts';

const turns = 'must be a whole number from 1 to 10';
const config = z.strictObject({
  target_agent_id: text.nullish(),
  agent_name: text.nullish(),
  context: z.enum(['transcript', 'summary', 'none']).nullish(),
  summary: z.string().nullish(),
  recent_turns: z.int(turns).min(1, turns).max(10, turns).nullish(),
  message: z.string().nullish(),
});

function error(name: keyof z.infer<typeof config>, problem: string): Finding {
  return { severity: 'error', field: `config.${name}`, message: `config.${name} ${problem}.` };
}

function refusals({ target_agent_id, agent_name, context, summary, recent_turns }: z.infer<typeof config>): Finding[] {
  const findings: Finding[] = [];
  const targets = [target_agent_id, agent_name].filter((target) => typeof target === 'string').length;
  if (targets === 0)
    findings.push(error('agent_name', 'or config.target_agent_id is required: name the agent to hand off to'));
  if (targets === 2) findings.push(error('agent_name', 'and config.target_agent_id are both set: keep one'));
  if (context === 'summary' && !summary?.trim())
    findings.push(error('summary', 'is required when the context is "summary"'));
  if (context !== 'summary' && typeof summary === 'string') {
    findings.push(error('summary', 'goes only with the context "summary": remove it, or change the context'));
  }
  if ((context ?? 'transcript') === 'transcript' && typeof recent_turns === 'number') {
    findings.push(
      error('recent_turns', 'does not go with the context "transcript", which holds every turn: remove it'),
    );
  }
  return findings;
}

export const handoff = defineEffect(config, {
  purpose: 'Gives the conversation to another agent.',
  mainField: 'agent_name',
  defaults: { context: 'transcript' },
  templates: { summary: 'text', message: 'text' },
  terminal: true,
  ends: 'handed_off',
  refusedIn: ['long_running_task', 'task'],
  seenBy: () => 'the caller and the next agent',
  refusals,
  review: ({ target_agent_id: id }, { known }) =>
    id && known.agentIds?.has(id) === false ? [error('target_agent_id', 'names no agent. Pick one that exists')] : [],
});
