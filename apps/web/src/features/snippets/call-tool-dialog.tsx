import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { readVersion } from '../versions/queries.ts';
import { toolSnippets } from './snippets.ts';
import { SnippetsDialog } from './snippets-dialog.tsx';

interface CallToolDialogProps {
  toolId: string;
  /** The live version. */
  version: number;
  title: string;
  onClose(): void;
}

export function CallToolDialog({ toolId, version, ...dialog }: CallToolDialogProps): ReactNode {
  const snippets = useQuery({
    queryKey: ['tool-snippets', toolId, version],
    queryFn: async () => {
      const [tool, { name, live_name }, agents] = await Promise.all([
        readVersion(toolId, version),
        api.tools.get(toolId),
        api.tools.agents(toolId),
      ]);
      return toolSnippets(location.origin, { ...tool, name: live_name ?? name }, agents.items[0]);
    },
    gcTime: 0,
  });
  return <SnippetsDialog {...dialog} snippets={snippets} />;
}
