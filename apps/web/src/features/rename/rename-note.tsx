import { plural } from '@optree/tree';
import type { ReactNode } from 'react';
import { useEditor } from '../../document/editor.ts';
import type { Done, Missed } from './renamed.ts';

export const OVERWRITE = 'Overwrite that value';
const MOST_PLACES = 8;
const LINK = 'font-medium underline underline-offset-2';

export function placeOf({ path, line }: Missed): string {
  return `Operation ${path}${line ? `, line ${line}` : ''}`;
}

export interface RenameNoteProps {
  done?: Done;
  /** Accepts the refused name, although it overwrites another value. */
  onOverwrite?(): void;
}

/** What a rename changed besides the name, and what it could not follow. */
export function RenameNote({ done, onOverwrite }: RenameNoteProps): ReactNode {
  const { document, fieldFocus } = useEditor();
  const { followed = 0, missed = [], warning } = done ?? {};
  function show({ path, line }: Missed): void {
    document.selectPath(path);
    if (line) fieldFocus.setState({ field: 'config.source_ts', line, column: 1 }, true);
  }
  return (
    <div role="status" className="flex flex-col items-start gap-0.5 text-xs wrap-anywhere empty:hidden">
      {onOverwrite && (
        <button type="button" className={LINK} onClick={onOverwrite}>
          {OVERWRITE}
        </button>
      )}
      {followed > 0 && <p className="text-faint">Updated {plural(followed, 'use')} of it too.</p>}
      {missed.length > 0 && <p className="text-warning">Not updated, so check {plural(missed.length, 'place')}:</p>}
      {missed.slice(0, MOST_PLACES).map((place, index) => (
        <p key={index} className="text-warning">
          <button type="button" className={LINK} onClick={() => show(place)}>
            {placeOf(place)}
          </button>{' '}
          {place.reason}.
        </p>
      ))}
      {missed.length > MOST_PLACES && (
        <p className="text-warning">Also {missed.slice(MOST_PLACES).map(placeOf).join('; ')}.</p>
      )}
      {warning && <p className="text-warning">{warning}</p>}
    </div>
  );
}
