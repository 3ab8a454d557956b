import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { api } from '../../api/client.ts';
import { openDock } from '../../features/panels/panels.ts';

const EXAMPLE = 'order_status';

/** Until something has been run or published, the start page is the example, with its test panel open. */
async function findStart(): Promise<string> {
  const [example, runs, live] = await Promise.all([
    api.tools.get(EXAMPLE),
    api.runs.list({ limit: 1 }),
    api.tools.list({ status: 'live', limit: 1, summary: true }),
  ]);
  if (runs.items.length > 0 || live.items.length > 0) return '/tools';
  openDock('test');
  return `/tools/${example.id}`;
}

export function Home(): ReactNode {
  // If the example is gone or the server is down, the list of tools opens and shows what is wrong.
  const { data } = useQuery({ queryKey: ['start'], queryFn: () => findStart().catch(() => '/tools'), gcTime: 0 });
  return data && <Redirect to={data} replace />;
}
