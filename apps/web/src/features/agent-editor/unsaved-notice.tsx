import type { Agent } from '@optree/client';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SaveAsNew } from '../../document/saving/save-as-new.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { NOUNS, type Noun, useTasks, useTools } from '../agents/queries.ts';
import type { AgentDraft } from './agent-draft.ts';

/** Says why edits are not saved, and what the user can do. */
export function UnsavedNotice({ noun, document, autosave }: AgentDraft & { noun: Noun }): ReactNode {
  const { stored, status, reason, theirs, isKept, waiting } = useStore(autosave.state);
  const mine = useStore(document, ({ draft }) => draft);
  const [tools, tasks] = [useTools(), useTasks()];
  const action = (label: string, run: () => void): ReactNode => (
    <Button size="sm" onClick={run}>
      {label}
    </Button>
  );
  if (status === 'offline') {
    const kept = isKept ? 'Your edits are kept in this browser, and' : 'Keep this tab open: your edits are';
    return <Notice tone="warning">{`${reason} ${kept} saved once it is back.`}</Notice>;
  }
  if (status === 'refused' || status === 'deleted') {
    const saveAsNew = <SaveAsNew id={stored.id} collection={{ noun, ...NOUNS[noun] }} content={document.content} />;
    return (
      <Notice
        tone="danger"
        action={
          status === 'deleted'
            ? !document.readOnly && saveAsNew
            : action('Discard edits', () => autosave.accept(stored))
        }
      >
        Not saved: {reason}
      </Notice>
    );
  }
  if (status === 'saved' && waiting > 0) {
    return <Notice action={action('Show them', () => autosave.recover())}>Another tab left unsaved edits.</Notice>;
  }
  if (!theirs) return null;

  function describe(field: keyof Agent, side: Partial<Agent>): string {
    const value = side[field] ?? [];
    if (typeof value === 'string') return value;
    const entries = [value].flat().flatMap((item) => Object.entries(item));
    const parts = entries.map(([key, text]) =>
      field === 'vars' ? `${key} = ${text}` : (tools?.get(text) ?? tasks?.get(text))?.name,
    );
    return parts.join(', ') || 'none';
  }
  const clashes = autosave
    .clashesWith(theirs)
    .map((field) => `\n${field}: yours is “${describe(field, mine)}”, theirs is “${describe(field, theirs)}”`);
  const choices = (
    <>
      {action('Use theirs', () => autosave.resolve('theirs'))}
      {action('Keep mine', () => autosave.resolve('mine'))}
    </>
  );
  return (
    <Notice tone="danger" action={choices}>
      Not saved: this was also changed elsewhere.{clashes}
    </Notice>
  );
}
