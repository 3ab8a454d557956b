import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useDocument, useProblems } from '../../document/editor.ts';
import { type DockTab, openDock, togglePanel, usePanels } from '../../features/panels/panels.ts';
import { Badge } from '../../ui/badge.tsx';
import { Boundary } from '../../ui/boundary.tsx';
import { IconButton } from '../../ui/button.tsx';
import { lazyNamed } from '../../ui/lazy.tsx';
import { Tabs } from '../../ui/tabs.tsx';

const PANELS: Record<DockTab, ComponentType> = {
  test: lazyNamed(() => import('./test-panel.tsx'), 'TestPanel'),
  'saved-tests': lazyNamed(() => import('../../features/saved-tests/saved-tests-panel.tsx'), 'SavedTestsPanel'),
  runs: lazyNamed(() => import('../../features/run-history/runs-panel.tsx'), 'RunsPanel'),
  problems: lazyNamed(() => import('./problems-panel.tsx'), 'ProblemsPanel'),
};

function TestCount(): ReactNode {
  const count = useDocument(({ tool }) => tool.tests?.length ?? 0);
  return count > 0 && <Badge>{count}</Badge>;
}

function ProblemCount(): ReactNode {
  const count = useProblems((problems) => problems.all.length);
  const hasErrors = useProblems((problems) => problems.errorCount > 0);
  return count > 0 && <Badge tone={hasErrors ? 'danger' : 'warning'}>{count}</Badge>;
}

export function Dock(): ReactNode {
  const tab = usePanels((panels) => panels.tab);
  const isOpen = usePanels((panels) => panels.dock);
  const Content = PANELS[tab];
  return (
    <section aria-label="Bottom panel" className="h-full overflow-hidden">
      <Tabs
        label="Bottom panel"
        className="h-full"
        value={tab}
        onChange={openDock}
        tabs={[
          { value: 'test', label: 'Test' },
          { value: 'saved-tests', label: 'Saved tests', badge: <TestCount /> },
          { value: 'runs', label: 'Runs' },
          { value: 'problems', label: 'Problems', badge: <ProblemCount /> },
        ]}
        actions={
          <IconButton
            icon={isOpen ? ChevronDown : ChevronUp}
            label={isOpen ? 'Collapse the bottom panel' : 'Open the bottom panel'}
            shortcut="Mod+J"
            onClick={() => togglePanel('dock')}
          />
        }
      >
        <Boundary key={tab}>{isOpen && <Content />}</Boundary>
      </Tabs>
    </section>
  );
}
