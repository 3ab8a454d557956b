import type { Editor } from '../../document/editor.ts';
import { type Mark, NO_OVERLAY } from '../../document/overlay.ts';
import type { Trace, TraceStep } from './trace.ts';

/** Each step's mark is cached, because a card renders again whenever its mark is a new object. */
const marks = new WeakMap<TraceStep, Mark>();

function markOf(step: TraceStep): Mark {
  if (step.status === 'running') return { status: 'running' };
  const branch = step.kind === 'if' ? step.detail.branch : undefined;
  const mark = marks.get(step) ?? { status: step.status, durationMs: step.duration_ms, error: step.error, branch };
  marks.set(step, mark);
  return mark;
}

/** By path. */
export function marksOf(trace: Trace): Map<string, Mark> {
  return new Map(Array.from(trace.steps, ([path, step]) => [path, markOf(step)]));
}

interface Painting {
  label: string;
  byPath: Iterable<readonly [string, Mark]>;
  /** As the draft was when it ran. */
  idAt: ReadonlyMap<string, string>;
  fadeUnmarked: boolean;
}

export function paint({ overlay }: Editor, { label, byPath, idAt, fadeUnmarked }: Painting): void {
  overlay.setState({
    marks: new Map(Array.from(byPath, ([path, mark]) => [idAt.get(path) ?? '', mark])),
    fadeUnmarked,
    legend: { label, onClear: () => overlay.setState(NO_OVERLAY) },
  });
}

/** Once the tree is edited, a card with no mark may be a new one rather than one that the run missed. */
export function unfadeOnEdit({ document, overlay }: Editor): () => void {
  return document.subscribe(({ tool }, before) => {
    const wasEdited = tool.operations !== before.tool.operations;
    if (wasEdited && overlay.getState().fadeUnmarked) overlay.setState({ fadeUnmarked: false });
  });
}
