import type { ToolSummary } from '@optree/client';
import { type Issue, isError, wordIssue } from '@optree/tree';
import clsx from 'clsx';
import { CircleAlert, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';

/** The issues of one place, such as `tools.0` or `on_enter`, without that name, since they are shown in it. */
export function IssuesAt({ issues, place }: { issues: readonly Issue[]; place: string }): ReactNode {
  return issues
    .filter(({ field }) => field?.startsWith(`${place}.`))
    .map((issue) => (
      <p
        key={issue.message}
        className={clsx('flex gap-1.5 pb-2 text-xs', isError(issue) ? 'text-danger' : 'text-warning')}
      >
        {isError(issue) ? <CircleAlert className="mt-0.5" /> : <TriangleAlert className="mt-0.5" />}
        <span className="min-w-0 wrap-anywhere">{wordIssue(issue, '')}</span>
      </p>
    ));
}

/** Which version of a tool runs now, and which will after a publish. */
export function PinBadge({ pinned, live }: { pinned: number | undefined; live: number | null }): ReactNode {
  if (live === null) return <Badge>Not published</Badge>;
  if (pinned === undefined) return <Badge tone="accent">Will pin v{live}</Badge>;
  if (pinned === live) return <Badge>v{live}</Badge>;
  return (
    <Badge tone="warning">
      Runs v{pinned}, live is v{live}
    </Badge>
  );
}

interface AttachmentProps {
  href: string;
  /** Nothing while it loads. */
  item: ToolSummary | undefined;
  detail?: string | null;
  badge: ReactNode;
  onRemove?(): void;
}

/** An attached tool or task. */
export function Attachment({ href, item, detail, badge, onRemove }: AttachmentProps): ReactNode {
  const name = item?.name ?? '…';
  return (
    <div className="flex h-10 min-w-0 flex-1 items-center gap-2">
      <Link href={href} className="truncate rounded font-medium hover:underline">
        {name}
      </Link>
      <span className="min-w-0 flex-1 truncate text-xs text-faint">{detail}</span>
      {item && badge}
      {onRemove && <IconButton size="sm" icon={X} label={`Remove ${name}`} onClick={onRemove} />}
    </div>
  );
}
