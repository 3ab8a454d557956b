import type { SecretInfo } from '@optree/client';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, queryClient } from '../../api/client.ts';
import { secretsQuery } from '../../api/queries.ts';
import { useRole } from '../../api/session.ts';
import { useCommands } from '../../commands/registry.ts';
import { CreateSecretDialog } from '../../features/secrets/create-secret-dialog.tsx';
import { EditSecretDialog } from '../../features/secrets/edit-secret-dialog.tsx';
import { DeleteDialog } from '../../features/versions/delete-dialog.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';

const ABOUT =
  'A secret holds an API key or a password for your tools. It is stored encrypted, and masked in every trace.';

function SecretRow({ secret }: { secret: SecretInfo }): ReactNode {
  const { isAdmin } = useRole();
  const [open, setOpen] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setOpen(null);
  const { name, hosts } = secret;
  return (
    <tr>
      <td className="truncate font-mono text-xs font-medium" title={name}>
        {name}
      </td>
      <td className="truncate text-xs" title={hosts.join(', ')}>
        {hosts.length > 0 ? (
          <span className="font-mono text-muted">{hosts.join(', ')}</span>
        ) : (
          <span className="text-faint">Any host</span>
        )}
      </td>
      <td className="text-xs text-faint">
        <TimeAgo time={secret.updated_at} />
      </td>
      <td>
        <div className="flex justify-end gap-0.5">
          <CopyButton text={`{{secrets.${name}}}`} label={`Copy {{secrets.${name}}}`} />
          {isAdmin && <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} onClick={() => setOpen('edit')} />}
          {isAdmin && <IconButton size="sm" icon={Trash2} label={`Delete ${name}`} onClick={() => setOpen('delete')} />}
        </div>
        {open === 'edit' && <EditSecretDialog secret={secret} onClose={close} />}
        {open === 'delete' && (
          <DeleteDialog
            noun="secret"
            item={secret}
            description="Its value cannot be brought back."
            client={api.secrets}
            onDeleted={() => queryClient.invalidateQueries(secretsQuery)}
            onClose={close}
          />
        )}
      </td>
    </tr>
  );
}

export function SecretsPage(): ReactNode {
  const { isAdmin } = useRole();
  const [isCreating, setCreating] = useState(false);
  const create = (): void => setCreating(true);
  useCommands(() => [{ group: 'Secrets', label: 'New secret', icon: Plus, disabled: !isAdmin, run: create }]);
  const whoCan = isAdmin ? '' : 'Only an admin can create or change one.';
  return (
    <Page
      title="Secrets"
      actions={
        isAdmin && (
          <Button variant="primary" icon={Plus} onClick={create}>
            New secret
          </Button>
        )
      }
    >
      <Loaded query={useQuery(secretsQuery)} what="the secrets">
        {(secrets) =>
          secrets.length === 0 ? (
            <EmptyState
              icon={KeyRound}
              title="No secrets yet"
              action={isAdmin && <Button onClick={create}>Create the first one</Button>}
            >
              {ABOUT} {whoCan}
            </EmptyState>
          ) : (
            <>
              <p className="px-3 text-muted">
                {ABOUT} {whoCan}
              </p>
              <table aria-label="Secrets" className="data-table table-fixed">
                <thead>
                  <tr>
                    <th className="w-1/3">Name</th>
                    <th>May be sent to</th>
                    <th className="w-32">Updated</th>
                    <th className="w-26">
                      <span className="sr-only">Actions</span>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {secrets.map((secret) => (
                    <SecretRow key={secret.id} secret={secret} />
                  ))}
                </tbody>
              </table>
            </>
          )
        }
      </Loaded>
      {isCreating && <CreateSecretDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
