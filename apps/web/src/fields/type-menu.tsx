import { Braces, Brackets, ChevronDown, CircleSlash2, Hash, type LucideIcon, ToggleLeft, Type } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { identical } from './identical.ts';
import { retype, type Typed, typeOfTyped } from './typed.ts';
import { VALUE_TYPES, type ValueType } from './value-types.ts';

const TYPE_VIEWS: Record<ValueType, { label: string; icon: LucideIcon }> = {
  text: { label: 'Text', icon: Type },
  number: { label: 'Number', icon: Hash },
  boolean: { label: 'Boolean', icon: ToggleLeft },
  list: { label: 'List', icon: Brackets },
  object: { label: 'Object', icon: Braces },
  null: { label: 'Null', icon: CircleSlash2 },
};

interface TypeMenuProps {
  value: Typed;
  onChange(value: Typed): void;
  /** What the value is called. */
  of: string;
  /** How deep the value is nested. A nested one shows only its type's icon. */
  depth: number;
}

export function TypeMenu({ value, onChange, of, depth }: TypeMenuProps): ReactNode {
  const compact = depth > 0;
  const last = useRef<{ typed: Typed; converted: Typed }>(undefined);
  const { label, icon: Icon } = TYPE_VIEWS[typeOfTyped(value)];

  // Each switch starts from what was typed, so passing through a type that cannot hold it loses nothing.
  function switchTo(type: ValueType): void {
    const typed = last.current && identical(last.current.converted, value) ? last.current.typed : value;
    last.current = { typed, converted: retype(typed, type, depth) };
    onChange(last.current.converted);
  }

  const trigger = (
    <button
      type="button"
      aria-label={`Type of ${of}: ${label}`}
      title={compact ? label : undefined}
      className="flex h-7 shrink-0 items-center gap-1 rounded-md px-1.5 text-xs text-muted enabled:hover:bg-subtle aria-expanded:bg-subtle"
    >
      {compact ? <Icon /> : label}
      {!compact && <ChevronDown className="size-3 text-faint" />}
    </button>
  );
  return (
    <Menu trigger={trigger}>
      {VALUE_TYPES.map((type) => (
        <MenuItem key={type} icon={TYPE_VIEWS[type].icon} onSelect={() => switchTo(type)}>
          {TYPE_VIEWS[type].label}
        </MenuItem>
      ))}
    </Menu>
  );
}
