import type { StoredAgent } from '@optree/client';
import { MessagesSquare, PhoneOff, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { create, useStore } from 'zustand';
import { api } from '../../api/client.ts';
import { useRole } from '../../api/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { Composer } from './composer.tsx';
import { SetupForm } from './setup-form.tsx';
import { type Setup, TestConversation } from './test-conversation.ts';
import { Transcript } from './transcript.tsx';

/** By agent. It outlives the page, so that Back from a trace returns to the conversation. */
const useTries = create<Record<string, { setup: Setup; trial?: TestConversation }>>(() => ({}));

function Heading({ note, children }: { note?: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex h-10 shrink-0 items-center gap-2 border-b bg-surface pr-2 pl-4">
      <h2 className="font-semibold">Try it</h2>
      {note && <span className="mr-auto truncate text-xs text-faint">{note}</span>}
      {children}
    </div>
  );
}

function Running({ trial, onReset }: { trial: TestConversation; onReset(): void }): ReactNode {
  const { conversation, entries } = useStore(trial.state);
  const running = entries.filter(({ isRunning }) => isRunning);
  const isOver = conversation ? conversation.status === 'ended' : running.length === 0;
  const isEnding = running.some(({ action }) => action.type === 'end');
  return (
    <>
      <Heading>
        <Badge tone="warning" className="mr-auto">
          Real runs
        </Badge>
        {(isOver || entries.at(-1)?.error) && (
          <Button size="sm" icon={RotateCcw} onClick={onReset}>
            New conversation
          </Button>
        )}
        {conversation && !isOver && (
          <Button size="sm" icon={PhoneOff} busy={isEnding} onClick={() => trial.end()}>
            Hang up
          </Button>
        )}
      </Heading>
      <Transcript trial={trial} />
      {conversation && <Composer trial={trial} conversation={conversation} isBusy={running.length > 0} />}
    </>
  );
}

function Content({ agent }: { agent: StoredAgent }): ReactNode {
  const { canEdit } = useRole();
  const { id, published_version: live, draft_changed } = agent;
  const { setup = {}, trial } = useTries((tries) => tries[id]) ?? {};
  if (trial) return <Running trial={trial} onReset={() => useTries.setState({ [id]: { setup } })} />;
  if (!canEdit || live === null) {
    return (
      <>
        <Heading />
        <EmptyState icon={MessagesSquare} title={canEdit ? 'Publish it to try it' : 'A viewer cannot start runs'}>
          {canEdit
            ? 'Then call its tools in turn, in one conversation, as its model would.'
            : 'Trying an agent runs its tools for real. Ask an admin for an editor key.'}
        </EmptyState>
      </>
    );
  }
  function start(): void {
    const started = new TestConversation(api);
    void started.start(id, setup);
    useTries.setState({ [id]: { setup, trial: started } });
  }
  return (
    <>
      <Heading note={`Runs v${live}${draft_changed ? ', without your unpublished changes' : ''}`} />
      <SetupForm value={setup} onChange={(next) => useTries.setState({ [id]: { setup: next } })} onStart={start} />
    </>
  );
}

export function TryPanel({ agent }: { agent: StoredAgent }): ReactNode {
  return (
    <section aria-label="Try it" className="flex w-2/5 max-w-150 shrink-0 flex-col border-l">
      <Content agent={agent} />
    </section>
  );
}
