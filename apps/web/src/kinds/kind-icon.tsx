import type { Kind } from '@optree/tree';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { KIND_VIEWS } from './kinds.ts';

export function KindIcon({ kind }: { kind: Kind }): ReactNode {
  const { icon: Icon, color } = KIND_VIEWS[kind];
  return (
    <span className={clsx('grid size-5 shrink-0 place-items-center rounded-[5px] bg-current/12', color)}>
      <Icon className="size-3.25" />
    </span>
  );
}
