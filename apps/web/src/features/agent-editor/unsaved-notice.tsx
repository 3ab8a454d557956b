import type { Agent } from '@optree/client';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useTasks, useTools } from '../agents/queries.ts';
import type { AgentDraft } from './agent-draft.ts';

/** Why edits are not saved, and the way on. */
export function UnsavedNotice({ draft }: { draft: AgentDraft }): ReactNode {
  const { trouble, edits } = useStore(draft.state);
  const [tools, tasks] = [useTools(), useTasks()];
  if (!trouble) return null;
  if (trouble.type === 'offline') {
    return (
      <Notice tone="warning">
        The server cannot be reached. Your edits are kept in this tab, and saved once it is back.
      </Notice>
    );
  }
  if (trouble.type === 'refused') {
    const discard = (
      <Button size="sm" onClick={() => draft.discard()}>
        Discard edits
      </Button>
    );
    return (
      <Notice tone="danger" action={discard}>
        Not saved: {trouble.reason}
      </Notice>
    );
  }

  function describe(field: keyof Agent, side: Partial<Agent>): string {
    const value = side[field] ?? [];
    if (typeof value === 'string') return value;
    const entries = [value].flat().flatMap((item) => Object.entries(item));
    const parts = entries.map(([key, text]) =>
      field === 'vars' ? `${key} = ${text}` : (tools?.get(text) ?? tasks?.get(text))?.name,
    );
    return parts.join(', ') || 'none';
  }
  const clashes = trouble.fields.map(
    (field) => `\n${field}: yours is “${describe(field, edits)}”, theirs is “${describe(field, trouble.theirs)}”`,
  );
  const choices = (
    <>
      <Button size="sm" onClick={() => draft.resolve('theirs')}>
        Use theirs
      </Button>
      <Button size="sm" onClick={() => draft.resolve('mine')}>
        Keep mine
      </Button>
    </>
  );
  return (
    <Notice tone="danger" action={choices}>
      Not saved: this was also changed elsewhere.{clashes}
    </Notice>
  );
}
