import type { Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { type Issue, isError, parseTemplate } from '@optree/tree';
import clsx from 'clsx';

/** Marks each token, and underlines those that `issues` name. */
export function tokenHighlight(issues: readonly Issue[]): Extension {
  const byToken = Map.groupBy(issues, ({ token }) => token);
  return EditorView.decorations.compute(['doc'], ({ doc }) => {
    const tokens = parseTemplate(doc.toString()).filter(({ type }) => type !== 'text');
    return Decoration.set(
      tokens.map(({ raw, start }) => {
        const own = byToken.get(raw);
        const doubt = own?.some(isError) ? 'cm-wrong' : 'cm-doubtful';
        const classes = clsx('cm-token', own && doubt, doc.lineAt(start).from === start && 'cm-first');
        return Decoration.mark({ class: classes }).range(start, start + raw.length);
      }),
    );
  });
}
