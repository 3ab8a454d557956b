import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../api/client.ts';
import { useAutosave, useStoredTool, useToolId } from '../../document/saving/use-autosave.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { MoveAgents } from './move-agents.tsx';
import { usePinningAgents } from './queries.ts';

export function RollbackDialog({ version, onClose }: { version: number; onClose(): void }): ReactNode {
  const autosave = useAutosave();
  const id = useToolId();
  const agents = usePinningAgents(id);
  const [movesAgents, setMovesAgents] = useState(true);
  const hasAgents = Boolean(agents.data?.length);
  // The dialog closes once the version is live, even if the response was lost or someone else rolled back first.
  const isLive = useStoredTool((stored) => stored.published_version === version);
  useEffect(() => {
    if (isLive) onClose();
  }, [isLive, onClose]);

  async function rollBack(): Promise<void> {
    await api.tools.rollback(id, version, { update_agents: hasAgents && movesAgents });
    toast(`v${version} is live`, { tone: 'success' });
    await autosave.refresh().catch(toastError);
  }

  return (
    <FormDialog
      title={`Make v${version} live?`}
      description="New calls run it at once. The draft and the other versions stay as they are."
      action={`Make v${version} live`}
      disabled={agents.isPending}
      submit={rollBack}
      onClose={onClose}
    >
      {agents.error ? (
        <Notice tone="warning">The agents could not be read, so none will move.</Notice>
      ) : (
        agents.data &&
        hasAgents && (
          <MoveAgents agents={agents.data} version={version} checked={movesAgents} onChange={setMovesAgents} />
        )
      )}
    </FormDialog>
  );
}
