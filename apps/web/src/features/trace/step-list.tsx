import { listOperations, plural } from '@optree/tree';
import clsx from 'clsx';
import { Flag } from 'lucide-react';
import { type ReactNode, useEffect, useId, useMemo } from 'react';
import { useRowList } from '../json-view/use-row-list.ts';
import { endOf, isRunning, type Trace } from '../test-run/trace.ts';
import { StepRow } from './step-row.tsx';

const ROW_HEIGHT = 28;
/** While a run goes on, the waterfall leaves room for the step that is running. */
const HEADROOM = 1.5;

export interface StepSelection {
  /** `null` for the run's result. */
  selectedPath: string | null;
  onSelect(path: string | null): void;
}

/** The result, then each step with its bar of the waterfall. */
export function StepList({ trace, selectedPath, onSelect }: StepSelection & { trace: Trace }): ReactNode {
  const id = useId();
  const steps = useMemo(() => [...trace.steps.values()], [trace.steps]);
  const operations = useMemo(
    () => new Map(listOperations(trace.operations).map(({ path, operation }) => [path, operation])),
    [trace.operations],
  );
  const reachedMs = useMemo(() => steps.reduce((most, step) => Math.max(most, endOf(step)), 1), [steps]);
  const spanMs = isRunning(trace) ? reachedMs * HEADROOM : reachedMs;
  // Row 0 is the result.
  const selected = steps.findIndex(({ path }) => path === selectedPath) + 1;
  const { scroller, virtual, rowAfter } = useRowList(steps.length + 1, ROW_HEIGHT);
  const items = virtual.getVirtualItems();
  const select = (row: number): void => onSelect(steps[row - 1]?.path ?? null);

  const followed = selected === 0 && isRunning(trace) ? steps.length : selected;
  useEffect(() => virtual.scrollToIndex(followed), [virtual, followed]);

  return (
    <div
      ref={scroller}
      role="listbox"
      aria-label="Steps"
      aria-activedescendant={items.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined}
      tabIndex={0}
      onKeyDown={(event) => {
        const row = rowAfter(event, selected);
        if (row !== undefined) select(row);
      }}
      className="nokey group/steps min-h-0 flex-1 overflow-auto outline-none"
    >
      <div className="relative" style={{ height: virtual.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const step = steps[index - 1];
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={steps.length + 1}
              data-step={step?.path}
              data-status={step?.status}
              onClick={() => select(index)}
              style={{ top: start, height: ROW_HEIGHT }}
              className={clsx(
                'absolute inset-x-0 flex cursor-default items-center gap-2 px-3 -outline-offset-2 outline-accent group-focus-visible/steps:aria-selected:outline-2',
                index === selected ? 'bg-accent-soft' : 'hover:bg-subtle',
              )}
            >
              {step ? (
                <StepRow step={step} operation={operations.get(step.path)} spanMs={spanMs} />
              ) : (
                <>
                  <Flag className="mx-0.75 text-muted" />
                  <span className="flex-1 text-xs font-medium">Result</span>
                  <span className="text-2xs text-faint tabular-nums">{plural(steps.length, 'step')}</span>
                </>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
