import type { ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { Canvas } from '../canvas/canvas.tsx';
import { useEditor } from '../document/editor.ts';
import { Boundary } from '../ui/boundary.tsx';
import { lazyNamed } from '../ui/lazy-named.ts';
import { DOCK_BAR_HEIGHT, Dock } from './dock.tsx';
import { EditorHeader } from './editor-header.tsx';
import { Divider, SidePanel } from './side-panel.tsx';

const Inspector = lazyNamed(() => import('../inspector/inspector.tsx'), 'Inspector');

export function EditorFrame(): ReactNode {
  const editor = useEditor();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: leaving any field ends its step of undo
    <div className="flex min-h-0 flex-1 flex-col" onBlur={editor.document.endGesture}>
      <EditorHeader />
      <Group orientation="vertical" className="min-h-0 flex-1">
        <Panel id="work" minSize={160}>
          <Group>
            <Panel id="canvas" minSize={280}>
              <Canvas label="Canvas" />
            </Panel>
            <Divider label="Resize the inspector" />
            <SidePanel name="inspector" size={380} minSize={300} maxSize="60%">
              <section aria-label="Inspector" className="flex h-full flex-col">
                <Boundary>
                  <Inspector />
                </Boundary>
              </section>
            </SidePanel>
          </Group>
        </Panel>
        <Divider label="Resize the bottom panel" />
        <SidePanel name="dock" size={Math.round(innerHeight * 0.4)} minSize={160} collapsedSize={DOCK_BAR_HEIGHT}>
          <Dock />
        </SidePanel>
      </Group>
    </div>
  );
}
