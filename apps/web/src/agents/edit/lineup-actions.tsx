import type { StoredAgent } from '@optree/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { SquareTerminal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { useStore } from 'zustand';
import { reasonsOf } from '../../api/refusals.ts';
import { useRole } from '../../api/session.ts';
import { readVersion } from '../../publish/queries.ts';
import { agentSnippets } from '../../publish/snippets/snippets.ts';
import { SnippetsDialog } from '../../publish/snippets/snippets-dialog.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { LINEUPS, type Noun, refreshLineups } from '../lineups.ts';
import { isSaved, type LineupDraft } from './lineup-draft.ts';

function ConnectDialog({ agent, onClose }: { agent: StoredAgent; onClose(): void }): ReactNode {
  const pin = agent.pins.find(({ tool_id }) => agent.tools?.some((tool) => tool.tool_id === tool_id));
  const snippets = useQuery({
    queryKey: ['agent-snippets', agent.id, agent.name, pin],
    queryFn: async () => agentSnippets(location.origin, agent, pin && (await readVersion(pin.tool_id, pin.version))),
  });
  return <SnippetsDialog title={`Connect to ${agent.name}`} snippets={snippets} onClose={onClose} />;
}

async function publish(noun: Noun, draft: LineupDraft): Promise<void> {
  const shown = draft.state.getState();
  if (!isSaved(shown)) await draft.sync();
  const state = draft.state.getState();
  if (!isSaved(state)) throw new Error('Nothing was published, because your edits are not saved yet.');
  try {
    // A save moves the revision on by one. Any more, and it holds someone's change that was not on screen.
    const revision = Math.min(state.stored.revision, shown.stored.revision + 1);
    const { version } = await LINEUPS[noun].client.publish(state.stored.id, {}, { revision });
    toast(`${state.stored.name} v${version} is live`, { tone: 'success' });
  } finally {
    await draft.sync();
    refreshLineups();
  }
}

export function LineupActions({ noun, draft }: { noun: Noun; draft: LineupDraft }): ReactNode {
  const { canEdit } = useRole();
  const { stored } = useStore(draft.state);
  const [open, setOpen] = useState<'connect' | 'delete' | null>(null);
  const close = (): void => setOpen(null);
  const publishing = useMutation({
    mutationFn: () => publish(noun, draft),
    onError: (error) => toastError(reasonsOf(error)),
  });
  const isLive = stored.published_version !== null;

  async function remove(): Promise<void> {
    await LINEUPS[noun].client.delete(stored.id);
    draft.state.setState({ edits: {} });
    refreshLineups();
    navigate('/agents');
  }

  return (
    <>
      {canEdit && <IconButton icon={Trash2} label={`Delete this ${noun}`} onClick={() => setOpen('delete')} />}
      {noun === 'agent' && isLive && (
        <Button icon={SquareTerminal} onClick={() => setOpen('connect')}>
          Connect
        </Button>
      )}
      {canEdit && (
        <Button variant="primary" busy={publishing.isPending} onClick={() => publishing.mutate()}>
          Publish
        </Button>
      )}
      {open === 'connect' && <ConnectDialog agent={stored} onClose={close} />}
      {open === 'delete' && (
        <FormDialog
          danger
          title={`Delete ${stored.name}?`}
          description={`${noun === 'agent' && isLive ? 'It is live: no new conversation can start with it. ' : ''}This cannot be undone. Its tools stay.`}
          action={`Delete ${noun}`}
          submit={remove}
          onClose={close}
        />
      )}
    </>
  );
}
