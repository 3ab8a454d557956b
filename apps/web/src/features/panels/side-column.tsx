import type { ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { Divider } from './side-panel.tsx';

interface SideColumnProps {
  label: string;
  side: ReactNode;
  children: ReactNode;
}

/** A dock panel: what to run on the left, and its trace in the rest. */
export function SideColumn({ label, side, children }: SideColumnProps): ReactNode {
  return (
    <Group className="h-full">
      <Panel defaultSize="27%" minSize={300} maxSize="60%">
        <section aria-label={label} className="flex h-full flex-col">
          {side}
        </section>
      </Panel>
      <Divider label={`Resize the ${label.toLowerCase()}`} />
      <Panel>
        <section aria-label="Trace" className="flex h-full">
          {children}
        </section>
      </Panel>
    </Group>
  );
}
