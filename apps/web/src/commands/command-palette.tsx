import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { useReturnFocus } from '../ui/dialog.tsx';
import { CommandList } from './command-list.tsx';
import { availableCommands, type Command } from './registry.ts';

/** Commands for the selection come first, and global ones last. A group that is not listed sorts at `''`. */
const GROUP_ORDER = ['Selected operation', 'Edit', 'Test', 'Tool', '', 'View', 'Go to', 'Theme'];

function placeOf({ group }: Command): number {
  return GROUP_ORDER.indexOf(GROUP_ORDER.includes(group) ? group : '');
}

function listed(search: string): Command[] {
  return availableCommands(search)
    .filter((command) => !command.unlisted)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

export function CommandPalette({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 flex items-start justify-center bg-scrim px-5 pt-[14vh]">
          <Dialog.Content
            aria-describedby={undefined}
            onCloseAutoFocus={useReturnFocus()}
            className="floating flex max-h-[min(28rem,72vh)] w-150 flex-col"
          >
            <Dialog.Title className="sr-only">Command palette</Dialog.Title>
            <CommandList
              label="Search commands"
              placeholder="Type a command, or find an operation by its text"
              commands={listed}
              onPick={(command) => {
                onClose();
                command.run();
              }}
            />
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
