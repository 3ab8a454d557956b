// The lists that more than one part of the editor reads.
import { listAll } from '@optree/client';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const secretsQuery = queryOptions({
  queryKey: ['secrets'],
  queryFn: () => listAll((page) => api.secrets.list(page)),
});

export const agentsQuery = queryOptions({
  queryKey: ['agents'],
  queryFn: () => listAll((page) => api.agents.list(page)),
});
