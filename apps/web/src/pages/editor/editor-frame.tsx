import { CircleAlert, PanelBottom, PanelLeft, PanelRight, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { useCommands } from '../../commands/registry.ts';
import { useAutosave } from '../../document/saving/use-autosave.ts';
import { Canvas } from '../../features/canvas/canvas.tsx';
import { DragPreview } from '../../features/canvas-editing/drag-preview.tsx';
import { useCanvasCommands } from '../../features/canvas-editing/use-canvas-commands.ts';
import { useCanvas } from '../../features/canvas-state/context.tsx';
import { openDock, togglePanel, usePanels } from '../../features/panels/panels.ts';
import { Divider, SidePanel } from '../../features/panels/side-panel.tsx';
import { Boundary } from '../../ui/boundary.tsx';
import { lazyNamed } from '../../ui/lazy.tsx';
import { toastError } from '../../ui/toast.tsx';
import { useNarrowerThan } from '../../ui/use-narrow.ts';
import { EditorHeader } from './editor-header.tsx';
import { Palette } from './palette.tsx';

const Inspector = lazyNamed(() => import('../../features/inspector/inspector.tsx'), 'Inspector');
const Dock = lazyNamed(() => import('./dock.tsx'), 'Dock');

const DOCK_BAR_HEIGHT = 36;

function useFrameCommands(): void {
  const autosave = useAutosave();
  const group = 'View';
  useCommands(() => [
    { group, label: 'Show problems', icon: CircleAlert, run: () => openDock('problems') },
    { group, label: 'Show or hide the palette', icon: PanelLeft, shortcuts: ['['], run: () => togglePanel('palette') },
    {
      group,
      label: 'Show or hide the inspector',
      icon: PanelRight,
      shortcuts: [']'],
      run: () => togglePanel('inspector'),
    },
    {
      group,
      label: 'Show or hide the bottom panel',
      icon: PanelBottom,
      shortcuts: ['Mod+J'],
      scope: 'anywhere',
      run: () => togglePanel('dock'),
    },
    {
      group: 'Tool',
      label: 'Save now',
      icon: Save,
      shortcuts: ['Mod+S'],
      scope: 'anywhere',
      run: () => autosave.flush().catch(toastError),
    },
  ]);
}

export function EditorFrame(): ReactNode {
  const { document, view } = useCanvas();
  // The panels' scripts wait for the canvas, so that it has the network and the main thread to itself.
  const [isDrawn, setDrawn] = useState(false);
  const isNarrow = useNarrowerThan('lg');
  const hasPalette = usePanels((panels) => panels.palette);
  useCanvasCommands();
  useFrameCommands();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: leaving any field ends its step of undo
    <div className="flex min-h-0 flex-1 flex-col" onBlur={document.endGesture}>
      <EditorHeader />
      <Group orientation="vertical" className="min-h-0 flex-1">
        <Panel id="work" minSize={160} className="flex">
          {/* In a narrow window the palette is a strip of icons, which has no size to choose. */}
          {!document.readOnly && isNarrow && hasPalette && <Palette />}
          <Group className="min-w-0 flex-1">
            {!document.readOnly && !isNarrow && (
              <>
                <SidePanel name="palette" size={164} minSize={120} maxSize={260}>
                  <Palette />
                </SidePanel>
                <Divider label="Resize the palette" />
              </>
            )}
            <Panel id="canvas" minSize={372}>
              <Canvas label="Canvas" isMain onDrawn={() => setDrawn(true)} />
            </Panel>
            <Divider label="Resize the inspector" />
            <SidePanel
              name="inspector"
              size={Math.max(isNarrow ? 300 : 380, Math.min(560, Math.round(innerWidth * 0.26)))}
              minSize={300}
              maxSize="60%"
            >
              <section
                aria-label="Inspector"
                className="flex h-full flex-col"
                onKeyDown={({ key, defaultPrevented, currentTarget, target }) => {
                  if (key === 'Escape' && !defaultPrevented && currentTarget.contains(target as Node)) view.focus();
                }}
              >
                <Boundary>{isDrawn && <Inspector />}</Boundary>
              </section>
            </SidePanel>
          </Group>
        </Panel>
        <Divider label="Resize the bottom panel" />
        <SidePanel name="dock" size={Math.round(innerHeight * 0.37)} minSize={160} collapsedSize={DOCK_BAR_HEIGHT}>
          <Boundary fallback={null}>{isDrawn && <Dock />}</Boundary>
        </SidePanel>
      </Group>
      <DragPreview />
    </div>
  );
}
