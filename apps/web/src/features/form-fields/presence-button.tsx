import { Plus, X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { TYPED_INTO } from '../../fields/rows.tsx';
import { Button, IconButton } from '../../ui/button.tsx';

interface PresenceButtonProps {
  /** What is added or removed, in lower case. */
  noun: string;
  isPresent: boolean;
  onAdd(): void;
  onRemove(): void;
}

/** In a field's label row, adds an optional value or removes it. The focus stays in the field. */
export function PresenceButton({ noun, isPresent, onAdd, onRemove }: PresenceButtonProps): ReactNode {
  function toggle({ currentTarget }: MouseEvent): void {
    const field = currentTarget.closest('[data-field]');
    flushSync(isPresent ? onRemove : onAdd);
    (field?.querySelector<HTMLElement>(`${TYPED_INTO}, [data-rows] button`) ?? field?.querySelector('button'))?.focus();
  }
  if (isPresent)
    return <IconButton size="sm" icon={X} label={`Remove ${noun}`} className="-my-0.5 text-faint" onClick={toggle} />;
  return (
    <Button variant="ghost" size="sm" icon={Plus} className="-my-0.5 -mr-1.5 px-1.5" onClick={toggle}>
      Add {noun}
    </Button>
  );
}
