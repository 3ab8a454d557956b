import { Check, LoaderCircle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mark } from '../../../document/overlay.ts';
import { Badge, type Tone } from '../../../ui/badge.tsx';
import { formatDuration } from '../../../ui/duration.ts';

type Verdict = NonNullable<Mark['status'] | Mark['coverage'] | Mark['diff']>;

const VERDICTS: Record<Verdict, { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'accent' },
  ok: { label: 'Ran', tone: 'success' },
  simulated: { label: 'Simulated', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  covered: { label: 'Covered', tone: 'success' },
  uncovered: { label: 'Not covered', tone: 'warning' },
  added: { label: 'Added', tone: 'success' },
  removed: { label: 'Removed', tone: 'danger' },
  changed: { label: 'Changed', tone: 'warning' },
  moved: { label: 'Moved', tone: 'accent' },
};

const BORDERS: Record<Tone, string | undefined> = {
  neutral: undefined,
  accent: 'border-accent',
  success: 'border-success/55',
  warning: 'border-warning/70',
  danger: 'border-danger',
};

export function verdictOf(mark: Mark | undefined): Verdict | undefined {
  return mark?.status ?? mark?.coverage ?? mark?.diff;
}

export function borderOf(verdict: Verdict): string | undefined {
  return BORDERS[VERDICTS[verdict].tone];
}

export function MarkBadge({ mark }: { mark: Mark | undefined }): ReactNode {
  const verdict = verdictOf(mark);
  if (!mark || !verdict) return null;
  const { label, tone } = VERDICTS[verdict];
  return (
    <Badge tone={tone} title={mark.error ?? undefined}>
      {verdict === 'running' && <LoaderCircle className="size-3 animate-spin" />}
      {verdict === 'ok' && <Check className="size-3" />}
      {verdict === 'failed' && <X className="size-3" />}
      {verdict === 'ok' && mark.durationMs !== undefined ? formatDuration(mark.durationMs) : label}
    </Badge>
  );
}
