import { plural, type Tool } from '@optree/tree';
import { type ChangeEvent, use, useRef } from 'react';
import { useEditor } from '../../document/editor.ts';
import { InspectedContext } from '../../document/form.ts';
import { textOf, typedText } from '../../fields/typed.ts';
import { useDraft } from '../../fields/use-draft.ts';
import { useUnfinished } from '../../fields/use-typed.ts';
import { toast } from '../../ui/toast.tsx';
import type { Rename } from './renamed.ts';

interface Typed {
  text: string;
  /** Says what else was changed. */
  note?: string;
}

interface RenameInput extends Omit<Typed, 'text'> {
  problem?: string;
  input: { value: string; onChange(event: ChangeEvent<HTMLInputElement>): void; onBlur(): void };
}

/**
 * For a name that is renamed as it is typed. Every keystroke renames afresh from the tool as it was before the first,
 * so no name passed on the way captures another's reads. `renameTo` gives a text if it refuses the name, which is
 * then unfinished text in the field that `fieldOf` gives for the name that stays.
 */
export function useRenameInput(
  name: string,
  fieldOf: (name: string) => string,
  renameTo: (typed: string, old: string) => Rename | string,
): RenameInput {
  const { document } = useEditor();
  const owner = use(InspectedContext);
  const refused = useUnfinished(fieldOf(name));
  const [{ text, note }, setTyped] = useDraft(name, (shown): Typed => ({ text: shown }));
  const session = useRef<{ name: string; tool: Tool; made: Tool }>(undefined);

  function onChange({ target: { value: typed } }: ChangeEvent<HTMLInputElement>): void {
    const { tool } = document.getState();
    const start = session.current?.made === tool ? session.current : { name, tool };
    const rename = renameTo(typed, start.name);
    const result = typeof rename === 'string' ? { problem: rename } : rename(start.tool);
    const place = { owner, field: fieldOf(start.name) };
    if ('problem' in result) {
      const problem = `${result.problem}${start.name && ` It is still ${start.name}.`}`;
      setTyped({ text: start.name }, start.name);
      document.hold({ ...place, typed: typedText(typed), problem }, 'rename');
    } else {
      const followed = result.followed > 0 ? `Updated ${plural(result.followed, 'use')} of it too.` : undefined;
      setTyped({ text: typed, note: followed }, typed);
      document.finish(place, () => document.updateTool(result.tool), 'rename');
    }
    session.current = { ...start, made: document.getState().tool };
  }

  function onBlur(): void {
    session.current = undefined;
  }
  return {
    problem: refused?.problem,
    note,
    input: { value: refused ? textOf(refused.typed) : text, onChange, onBlur },
  };
}

/** For a rename that is made in one click. */
export function useRenameNow(): (rename: Rename) => void {
  const { document } = useEditor();
  return (rename) => {
    const result = rename(document.getState().tool);
    if ('tool' in result) document.updateTool(result.tool);
    else toast(result.problem, { tone: 'danger' });
  };
}
