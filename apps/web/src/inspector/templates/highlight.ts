import type { Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { type Issue, isError, parseTemplate } from '@optree/tree';

const TOKEN = Decoration.mark({ class: 'cm-token' });
const WRONG = Decoration.mark({ class: 'cm-token cm-wrong' });
const DOUBTFUL = Decoration.mark({ class: 'cm-token cm-doubtful' });

/** Marks each token, and underlines those that `issues` name. */
export function tokenHighlight(issues: readonly Issue[]): Extension {
  const byToken = Map.groupBy(issues, ({ token }) => token);
  return EditorView.decorations.compute(['doc'], ({ doc }) => {
    const tokens = parseTemplate(doc.toString()).filter(({ type }) => type !== 'text');
    return Decoration.set(
      tokens.map(({ raw, start }) => {
        const own = byToken.get(raw);
        const doubt = own?.some(isError) ? WRONG : DOUBTFUL;
        return (own ? doubt : TOKEN).range(start, start + raw.length);
      }),
    );
  });
}
