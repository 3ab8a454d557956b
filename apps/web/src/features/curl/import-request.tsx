import { formatToken, KEY, type Operation } from '@optree/tree';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, queryClient } from '../../api/client.ts';
import { secretsQuery } from '../../api/queries.ts';
import { useRole } from '../../api/session.ts';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { type Credential, findCredentials, hostOf } from './credentials.ts';
import { readCommand } from './read-command.ts';
import { type HttpConfig, requestConfig } from './request-config.ts';

interface OfferProps {
  config: HttpConfig;
  found: Credential[];
  /** The names of the secrets that exist. */
  taken: string[];
  answer(config?: HttpConfig): void;
}

function SecretOffer({ config, found, taken, answer }: OfferProps): ReactNode {
  const { isAdmin } = useRole();
  const [credentials, setCredentials] = useState(found);
  const host = hostOf(config.url);
  const move = useMutation({
    async mutationFn() {
      // A secret that exists is used as it is: other tools may depend on its value.
      for (const { name, value } of credentials.filter(({ name }) => isAdmin && !taken.includes(name))) {
        await api.secrets.set({ name, value, hosts: host ? [host] : [] });
      }
      await queryClient.invalidateQueries({ queryKey: secretsQuery.queryKey });
    },
    onSuccess: () =>
      answer(credentials.reduce((moved, { name, replace }) => replace(moved, formatToken('secrets', [name])), config)),
  });

  function problemWith({ name }: Credential): string | undefined {
    if (!KEY.test(name)) return 'Use letters, digits and _, and do not start with a digit.';
    return credentials.filter((other) => other.name === name).length > 1 ? 'Each needs a name of its own.' : undefined;
  }

  function hintFor({ name, value }: Credential): string {
    if (taken.includes(name)) return 'This secret exists. It will be used as it is, in place of the pasted value.';
    if (!isAdmin) return 'The pasted value is dropped. Ask an admin to create this secret.';
    return `Holds ${value.slice(0, Math.min(4, value.length / 4))}••••${host ? `, and is only ever sent to ${host}` : ''}.`;
  }

  return (
    <Dialog
      size="md"
      title={found.length > 1 ? 'Move the credentials into secrets?' : 'Move the credential into a secret?'}
      description="A secret is encrypted and masked in traces. A value left in the tool is there for anyone who can read it."
      onClose={() => answer()}
      onSubmit={() => credentials.some(problemWith) || move.mutate()}
      footer={
        <>
          <Button onClick={() => answer(config)}>Keep in the tool</Button>
          <Button type="submit" variant="primary" busy={move.isPending}>
            Move to a secret
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        {credentials.map((credential, index) => (
          <Field
            key={credential.place}
            label={`Secret for the ${credential.place}`}
            hint={hintFor(credential)}
            problem={problemWith(credential)}
          >
            <Input
              mono
              value={credential.name}
              onChange={({ target }) => setCredentials(credentials.with(index, { ...credential, name: target.value }))}
            />
          </Field>
        ))}
        {move.error && (
          <p role="alert" className="text-xs text-danger">
            {move.error.message}
          </p>
        )}
      </div>
    </Dialog>
  );
}

/**
 * The `http` operation that a copied command stands for, or nothing if the user backs out. The offer comes before the
 * operation joins the tree, so that a credential that is moved never reaches a saved draft or the undo history.
 */
export async function importRequest(command: string): Promise<Operation[] | undefined> {
  let config: HttpConfig | undefined = requestConfig(readCommand(command));
  if (findCredentials(config, []).length > 0) {
    const taken = (await queryClient.fetchQuery(secretsQuery)).map(({ name }) => name);
    const offer = { config, taken, found: findCredentials(config, taken) };
    config = await ask<HttpConfig>((answer) => <SecretOffer {...offer} answer={answer} />);
  }
  return config && [{ kind: 'http', config }];
}
