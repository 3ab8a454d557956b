import { queryClient } from '../../api/client.ts';
import { secretsQuery } from '../../api/queries.ts';
import { ask } from '../../ui/confirm.tsx';
import { type Credential, findCredentials, hostOf, withSecrets } from './credentials.ts';
import { ImportDialog } from './import-dialog.tsx';
import { readCommand } from './read-command.ts';
import { type HttpConfig, requestConfig } from './request-config.ts';
import { sendableRequest } from './sendable-request.ts';

/**
 * The `http` operation that a copied command stands for, or nothing if the user backs out. The dialog comes before the
 * operation joins the tree, so that a credential that is moved never reaches a saved draft or the undo history.
 */
export async function importRequest(command: string): Promise<{ kind: 'http'; config: HttpConfig }[] | undefined> {
  const request = sendableRequest(readCommand(command));
  const { credentials, notes: kept } = findCredentials(request);
  const notes = [...request.notes, ...kept];
  let moved: Credential[] | undefined = [];
  if (credentials.length > 0 || notes.length > 0) {
    // The list is read afresh, since a name that is missing from an old list would overwrite someone's secret.
    const secrets = credentials.length > 0 ? await queryClient.fetchQuery({ ...secretsQuery, staleTime: 0 }) : [];
    const props = { credentials, notes, secrets, host: hostOf(request.url) };
    moved = await ask<Credential[]>((answer) => <ImportDialog {...props} answer={answer} />);
  }
  return moved && [{ kind: 'http', config: requestConfig(withSecrets(request, moved)) }];
}
