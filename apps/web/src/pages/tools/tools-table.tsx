import type { ToolSummary } from '@optree/client';
import type { ReactNode } from 'react';
import { ToolRow } from './tool-row.tsx';

export function ToolsTable({ tools }: { tools: readonly ToolSummary[] }): ReactNode {
  return (
    <table aria-label="Tools" className="data-table table-fixed">
      <thead>
        <tr>
          <th className="w-1/4">Name</th>
          <th>Description</th>
          <th className="w-36">Status</th>
          <th className="w-30">Edited</th>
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
