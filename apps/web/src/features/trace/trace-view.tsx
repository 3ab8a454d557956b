import type { JsonObject } from '@optree/tree';
import type { ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { CodeBlock } from '../../ui/code-block.tsx';
import { useNarrowerThan } from '../../ui/use-narrow.ts';
import { Divider } from '../panels/side-panel.tsx';
import { Outcome } from './outcome.tsx';
import { type Pane, Panes, ValuePane } from './panes.tsx';
import { RunStatus, type RunStatusProps } from './run-status.tsx';
import { StepDetail } from './step-detail.tsx';
import { StepList, type StepSelection } from './step-list.tsx';

export interface TraceViewProps extends StepSelection, RunStatusProps {
  /** Shown beside the run's state. */
  actions?: ReactNode;
  /** A pane that comes before the result. */
  lead?: Pane;
  /** Puts the detail under the steps rather than beside them, as a narrow window always does. */
  stacked?: boolean;
}

function RunDetail({ trace, onSelect, lead }: TraceViewProps): ReactNode {
  const { result, input } = trace;
  const told = result?.responses.length ? result.llm_response : null;
  return (
    <Panes
      label="Run detail"
      panes={[
        lead,
        { label: 'Result', content: <Outcome {...{ trace, onSelect }} /> },
        told !== null && {
          label: 'Model’s text',
          content: <CodeBlock label="the text that the model is handed" code={told} className="m-3 min-h-0" />,
        },
        { label: 'Input', content: <ValuePane label="The input" value={input as JsonObject} /> },
        result && {
          label: 'Data',
          content: <ValuePane label="The data" value={{ tooldata: result.tooldata, userdata: result.userdata }} />,
        },
      ]}
    />
  );
}

export function TraceView(props: TraceViewProps): ReactNode {
  const { trace, selectedPath, onSelect, verdict, actions } = props;
  const stacked = useNarrowerThan('lg') || props.stacked;
  const step = trace.steps.get(selectedPath ?? '');
  return (
    <Group orientation={stacked ? 'vertical' : 'horizontal'} className="h-full min-w-0 flex-1">
      <Panel defaultSize={stacked ? '45%' : '46%'} minSize={stacked ? 92 : 280} className="flex flex-col">
        <div className="flex min-h-9 shrink-0 flex-wrap items-center gap-0.5 border-b py-1 pr-1.5 pl-3.75">
          <RunStatus {...{ trace, verdict }} />
          <div className="flex items-center gap-0.5">{actions}</div>
        </div>
        <StepList {...{ trace, selectedPath, onSelect }} />
      </Panel>
      <Divider label="Resize the steps" />
      <Panel minSize={stacked ? 120 : 240}>
        <section aria-label="Detail" className="h-full">
          {step ? <StepDetail key={step.path} {...{ trace, step }} /> : <RunDetail {...props} />}
        </section>
      </Panel>
    </Group>
  );
}
