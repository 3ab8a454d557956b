// A draft outlives its page, so that leaving the page does not stop a save, and its edits outlive a reload.
import type { StoredAgent } from '@optree/client';
import { NOUNS, type Noun, refreshAgents } from '../agents/queries.ts';
import { AgentDraft, type AgentState, isSaved } from './agent-draft.ts';

const drafts = new Map<string, AgentDraft>();

addEventListener('beforeunload', (event) => {
  if (drafts.values().some((draft) => !isSaved(draft.state.getState()))) event.preventDefault();
});

export function openDraft(noun: Noun, stored: StoredAgent): AgentDraft {
  const open = drafts.get(stored.id);
  if (open) return open;
  const key = `optree.lineup.${stored.id}`;
  const kept: AgentState | null = JSON.parse(sessionStorage.getItem(key) ?? 'null');
  const draft = new AgentDraft(NOUNS[noun].client, kept?.stored ?? stored, kept?.edits);
  draft.state.subscribe((state, before) => {
    if (state.stored.revision !== before.stored.revision) refreshAgents();
    if (isSaved(state)) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(state));
  });
  drafts.set(stored.id, draft);
  return draft;
}
