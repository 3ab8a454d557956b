import type { ToolSummary } from '@optree/client';
import type { ReactNode } from 'react';
import { ToolRow } from './tool-row.tsx';

export function ToolsTable({ tools }: { tools: readonly ToolSummary[] }): ReactNode {
  return (
    <table aria-label="Tools" className="data-table table-fixed">
      <thead>
        <tr>
          <th className="md:w-1/3 lg:w-1/4">Name</th>
          <th className="max-md:hidden">Description</th>
          <th className="w-36 max-md:hidden">Status</th>
          <th className="w-30 max-md:hidden">Edited</th>
          <th className="w-12">
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {tools.map((tool) => (
          <ToolRow key={tool.id} tool={tool} />
        ))}
      </tbody>
    </table>
  );
}
