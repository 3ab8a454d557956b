import type { SecretInfo } from '@optree/client';
import { type ReactNode, useState } from 'react';
import { api, queryClient } from '../../api/client.ts';
import { secretsQuery } from '../../api/queries.ts';
import { hostsIn } from '../../fields/host-list.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { HostsField, ValueField } from './secret-fields.tsx';

export function EditSecretDialog({ secret, onClose }: { secret: SecretInfo; onClose(): void }): ReactNode {
  const [value, setValue] = useState('');
  const [typedHosts, setTypedHosts] = useState(secret.hosts.join(', '));

  async function save(): Promise<void> {
    const hosts = hostsIn(typedHosts);
    await (value ? api.secrets.set({ name: secret.name, value, hosts }) : api.secrets.update(secret.id, { hosts }));
    await queryClient.invalidateQueries(secretsQuery);
    toast(value ? `Replaced the value of ${secret.name}` : `Saved the hosts of ${secret.name}`, { tone: 'success' });
  }

  return (
    <FormDialog
      title={`Edit ${secret.name}`}
      description="Live tools use the change from their next run."
      action="Save"
      submit={save}
      onClose={onClose}
    >
      <ValueField isNew={false} autoFocus value={value} onChange={setValue} />
      <HostsField value={typedHosts} onChange={setTypedHosts} />
    </FormDialog>
  );
}
