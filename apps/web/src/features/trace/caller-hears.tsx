import type { Effect } from '@optree/tree';
import { type ReactNode, useState } from 'react';
import { KindIcon } from '../../kinds/kind-icon.tsx';
import { describeEffect } from '../../kinds/kinds.ts';
import { Button } from '../../ui/button.tsx';

const FIRST_SHOWN = 8;

interface CallerHearsProps {
  effects: readonly Effect[];
  /** The text shown if there are no effects. */
  whenNothing?: string;
}

/** A run's effects, in order and in the caller's terms. */
export function CallerHears({ effects, whenNothing = 'Nothing from this tool.' }: CallerHearsProps): ReactNode {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (effects.length === 0) return <p className="text-muted">{whenNothing}</p>;
  return (
    <ol className="flex flex-col items-start gap-1.5">
      {effects.slice(0, limit).map((effect, index) => {
        const { note, words } = describeEffect(effect);
        return (
          <li key={index} className="flex max-w-full gap-2">
            <KindIcon kind={effect.kind} />
            <p className="min-w-0 whitespace-pre-wrap wrap-anywhere">
              {note && <span className="text-muted">{words ? `${note}: ` : note}</span>}
              {words && <q className="font-medium">{words}</q>}
            </p>
          </li>
        );
      })}
      {effects.length > limit && (
        <li>
          <Button size="sm" variant="ghost" onClick={() => setLimit(limit * 5)}>
            Show more ({(effects.length - limit).toLocaleString('en')} left)
          </Button>
        </li>
      )}
    </ol>
  );
}
