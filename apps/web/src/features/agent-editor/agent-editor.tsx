import type { StoredAgent } from '@optree/client';
import { type Issue, isError, plural } from '@optree/tree';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { useRole } from '../../api/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageHeader } from '../../ui/page.tsx';
import { toolsBehind } from '../agents/pins.ts';
import { NOUNS, type Noun, useTools } from '../agents/queries.ts';
import { TryPanel } from '../try-agent/try-panel.tsx';
import { StatusBadge } from '../versions/status-badge.tsx';
import { AgentActions } from './agent-actions.tsx';
import { isSaved } from './agent-draft.ts';
import { AgentForm } from './agent-form.tsx';
import { openDraft } from './open-drafts.ts';
import { UnsavedNotice } from './unsaved-notice.tsx';

export const AGENTS_CRUMB = [{ label: 'Agents', href: '/agents' }];

/** The problems of what is on screen, saved or not. Vars count once they are saved, and not at each keystroke. */
function useIssues(noun: Noun, agent: StoredAgent, stored: StoredAgent): readonly Issue[] {
  const { id, tools, tasks, on_enter, on_exit, on_user_turn_completed } = agent;
  const draft = { tools, tasks, on_enter, on_exit, on_user_turn_completed };
  const { data } = useQuery({
    queryKey: ['agent-issues', id, draft, Object.keys(stored.vars ?? {})],
    queryFn: () => NOUNS[noun].client.validate(id, { draft }),
    gcTime: 0,
  });
  return data?.issues ?? [];
}

/** `latest` is read again whenever the tab comes back into view. */
export function AgentEditor({ noun, latest }: { noun: Noun; latest: StoredAgent }): ReactNode {
  const { canEdit } = useRole();
  const draft = openDraft(noun, latest);
  useEffect(() => void openDraft(noun, latest).sync(), [noun, latest]);
  const state = useStore(draft.state);
  const { stored, edits, trouble } = state;
  const agent = { ...stored, ...edits };
  const issues = useIssues(noun, agent, stored);
  const behind = toolsBehind(stored.pins, useTools()).size;

  const status = (
    <>
      {noun === 'task' && <Badge>Task</Badge>}
      <StatusBadge {...stored} draft_changed={stored.draft_changed || !isSaved(state)} />
      {issues.length > 0 && (
        <Badge tone={issues.some(isError) ? 'danger' : 'warning'}>{plural(issues.length, 'problem')}</Badge>
      )}
      <span role="status" aria-label="Save state" className="shrink-0 text-xs text-faint">
        {!canEdit ? 'Read-only' : trouble ? 'Not saved' : isSaved(state) ? 'Saved' : 'Saving…'}
      </span>
    </>
  );
  return (
    <>
      <PageHeader
        crumbs={AGENTS_CRUMB}
        title={stored.name}
        status={status}
        actions={<AgentActions noun={noun} draft={draft} />}
      />
      <div className="flex min-h-0 flex-1">
        <div className="min-w-0 flex-1 overflow-auto">
          <div className="mx-auto flex max-w-200 flex-col gap-6 p-6">
            <div className="sticky top-2 z-10 empty:hidden">
              <UnsavedNotice draft={draft} />
            </div>
            {behind > 0 && (
              <Notice tone="warning">
                {plural(behind, 'tool')} behind: this {noun} keeps running the versions that it pinned until it is
                published again.
              </Notice>
            )}
            <AgentForm
              noun={noun}
              agent={agent}
              issues={issues}
              edit={canEdit ? (fields) => draft.edit(fields) : undefined}
            />
          </div>
        </div>
        {noun === 'agent' && <TryPanel agent={stored} />}
      </div>
    </>
  );
}
