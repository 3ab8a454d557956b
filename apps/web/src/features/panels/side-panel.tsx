import { type ReactNode, useEffect, useState } from 'react';
import { Panel, type PanelProps, Separator, usePanelRef } from 'react-resizable-panels';
import { type PanelName, usePanels } from './panels.ts';

type SidePanelProps = { name: PanelName; size: number; collapsedSize?: number } & Pick<
  PanelProps,
  'minSize' | 'maxSize' | 'children'
>;

/** A panel that keeps its size in pixels, and is open or collapsed as the panels' store says. */
export function SidePanel({ name, size, collapsedSize = 0, ...props }: SidePanelProps): ReactNode {
  const panel = usePanelRef();
  const isOpen = usePanels((panels) => panels[name]);
  const openSize = (): number => usePanels.getState().sizes[name] ?? size;
  const [defaultSize] = useState(() => (isOpen ? openSize() : collapsedSize));

  useEffect(
    () =>
      usePanels.subscribe((panels, before) => {
        if (panels[name] === before[name] || panels[name] !== panel.current?.isCollapsed()) return;
        if (panels[name]) panel.current.resize(panels.sizes[name] ?? size);
        else panel.current?.collapse();
      }),
    [name, size, panel],
  );

  return (
    <Panel
      id={name}
      panelRef={panel}
      collapsible
      collapsedSize={collapsedSize}
      defaultSize={defaultSize}
      groupResizeBehavior="preserve-pixel-size"
      inert={!isOpen && collapsedSize === 0}
      onResize={({ inPixels }, _id, before) => {
        if (!before) return;
        const isWide = !panel.current?.isCollapsed();
        usePanels.setState(({ sizes }) => ({ [name]: isWide, sizes: isWide ? { ...sizes, [name]: inPixels } : sizes }));
      }}
      {...props}
    />
  );
}

export function Divider({ label }: { label: string }): ReactNode {
  return (
    <Separator
      aria-label={label}
      className="z-10 min-h-px min-w-px bg-line outline-none transition-colors focus-visible:bg-accent data-[separator=active]:bg-accent data-[separator=hover]:bg-accent"
    />
  );
}
