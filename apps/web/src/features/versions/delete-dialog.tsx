import type { Dependent, List } from '@optree/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { reasonsOf } from '../../api/refusals.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/notice.tsx';

const PATHS = { tool: '/tools', agent: '/agents', task: '/agents/tasks' };

/** What having dependents means for each noun. Only an agent is deleted anyway: two may hand off to each other. */
const CONSEQUENCES = {
  tool: 'It cannot be deleted while these hold it. Remove it there and publish them.',
  task: 'It cannot be deleted while these hold it. Remove it there and publish them.',
  secret: 'It cannot be deleted while these use it. Remove it there, and publish them and their agents.',
  agent: 'These are live and hand off to it. Once it is deleted, those handoffs fail on real calls.',
};

interface DeleteDialogProps {
  noun: keyof typeof CONSEQUENCES;
  item: { id: string; name: string };
  description: string;
  client: { dependents(id: string): Promise<List<Dependent>>; delete(id: string): Promise<unknown> };
  onDeleted(): unknown;
  onClose(): void;
}

/** Asks before a deletion, and says first who depends on what is deleted. */
export function DeleteDialog({ noun, item, description, client, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['dependents', item.id],
    queryFn: async () => (await client.dependents(item.id)).items,
    meta: { follows: ['tools', 'tool_drafts', 'agents', 'tasks'] },
    gcTime: 0,
  });
  const isNeeded = Boolean(data?.length);
  const isRefused = isNeeded && noun !== 'agent';
  return (
    <FormDialog
      danger
      title={`Delete ${item.name}?`}
      description={isRefused ? undefined : description}
      action={`Delete ${noun}${isNeeded && !isRefused ? ' anyway' : ''}`}
      disabled={!data || isRefused}
      submit={() => client.delete(item.id).then(onDeleted)}
      onClose={onClose}
    >
      {data
        ? isNeeded && (
            <>
              <Notice tone="warning">{CONSEQUENCES[noun]}</Notice>
              <ul aria-label="Dependents" className="max-h-52 divide-y overflow-auto rounded-lg border">
                {data.map(({ type, id, name, tools }) => (
                  <li key={id} className="flex h-8 items-center gap-2 px-2.5">
                    <Link href={`${PATHS[type]}/${id}`} className="link max-w-2/3 shrink-0 truncate">
                      {name}
                    </Link>
                    <span className="truncate text-xs text-faint">
                      {type}
                      {tools && `, through ${tools.join(', ')}`}
                    </span>
                  </li>
                ))}
              </ul>
            </>
          )
        : error && <Notice tone="danger">{reasonsOf(error)}</Notice>}
    </FormDialog>
  );
}
