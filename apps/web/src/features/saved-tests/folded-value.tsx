import { forEachLeaf, plural } from '@optree/tree';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { ValueEditor } from '../../fields/value-editor.tsx';
import { Button } from '../../ui/button.tsx';

const MOST_UNFOLDED = 40;

/** An API's response can have thousands of fields, so they are drawn only once the user unfolds them. */
export function FoldedValue(props: ComponentProps<typeof ValueEditor>): ReactNode {
  const [size] = useState(() => {
    let leaves = 0;
    forEachLeaf(props.value, () => leaves++);
    return leaves;
  });
  const [isOpen, setIsOpen] = useState(size <= MOST_UNFOLDED);
  if (isOpen) return <ValueEditor {...props} />;
  return (
    <Button size="sm" className="self-start" onClick={() => setIsOpen(true)}>
      Show {plural(size, 'value')}
    </Button>
  );
}
