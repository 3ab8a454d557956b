import { type ReactElement, type ReactNode, useState } from 'react';
import { CommandList } from '../../commands/command-list.tsx';
import type { Command } from '../../commands/registry.ts';
import { Popover } from '../../ui/popover.tsx';

interface PickerProps {
  label: string;
  trigger: ReactElement;
  align?: 'start' | 'end';
  choices(): Command[];
}

export function Picker({ label, trigger, align = 'end', choices }: PickerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover label={label} trigger={trigger} align={align} open={isOpen} onOpenChange={setOpen} className="w-96">
      <div className="flex max-h-72 flex-col">
        <CommandList
          label={label}
          placeholder={`${label}…`}
          commands={choices}
          onPick={(choice) => {
            setOpen(false);
            choice.run();
          }}
        />
      </div>
    </Popover>
  );
}
