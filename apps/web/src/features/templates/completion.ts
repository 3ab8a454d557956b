import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  completionKeymap,
  pickedCompletion,
} from '@codemirror/autocomplete';
import { type EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap, tooltips } from '@codemirror/view';
import { getIn, type Root } from '@optree/tree';
import { preview } from '../json-view/value-text.tsx';
import { completeFormat } from './format-completion.ts';
import type { KnownValues } from './format-offers.ts';
import type { Name } from './names.ts';
import { type Offer, offersFor } from './offers.ts';
import { fromEditor, isInJson, toEditor } from './spelling.ts';

const PATH = String.raw`(?:[\p{L}\p{M}\p{N}_.*-]|\["(?:[^"\\]|\\.)*"\])*`;
/** The path before the cursor, whose last brackets may still be open. */
const OPENED = new RegExp(String.raw`\{\{\s*(${PATH}(?:\[(?:"(?:[^"\\]|\\.)*"?)?)?)$`, 'u');
/** What is left of the path under the cursor, with the closing braces unless formats follow it. */
const REST_OF_TOKEN = new RegExp(String.raw`^(?:[^"{}]*"\])?${PATH}(?:\s*\}\}|(?=\s*\|\s*\w+\s*(?:[:|]|\}\})))`, 'u');
const LOOK_AROUND = 500;
const DETAIL_LENGTH = 48;
const WINDOW_MARGIN = 12;

const SECTIONS: Record<Root, { name: string; rank: number }> = {
  args: { name: 'From the model', rank: 0 },
  tooldata: { name: 'Kept above', rank: 1 },
  userdata: { name: 'In the conversation', rank: 2 },
  secrets: { name: 'Secrets', rank: 3 },
  vars: { name: 'Of the agent', rank: 4 },
  system_vars: { name: 'Of the call', rank: 5 },
};

/** In JSON a token is only valid inside a string. */
function needsQuotes(state: EditorState, at: number): boolean {
  if (!isInJson(state)) return false;
  const before = state.sliceDoc(state.doc.lineAt(at).from, at).replaceAll(/\\./g, '');
  return before.split('"').length % 2 === 1;
}

function openedBefore(state: EditorState, at: number): RegExpExecArray | null {
  return OPENED.exec(fromEditor(state, state.sliceDoc(Math.max(0, at - LOOK_AROUND), at)));
}

function insertToken(view: EditorView, completion: Completion, from: number, to: number): void {
  const { state } = view;
  const replaced = REST_OF_TOKEN.exec(fromEditor(state, state.sliceDoc(to, to + LOOK_AROUND)))?.[0];
  const keepsFormats = replaced !== undefined && !replaced.endsWith('}}');
  const opening = openedBefore(state, from)?.[0] ?? '';
  const start = from - opening.length;
  const token = toEditor(state, `${opening}${completion.displayLabel}${keepsFormats ? '' : '}}'}`);
  const insert = !keepsFormats && needsQuotes(state, start) ? `"${token}"` : token;
  view.dispatch({
    changes: { from: start, to: to + toEditor(state, replaced ?? '').length, insert },
    selection: { anchor: start + insert.length },
    userEvent: 'input.complete',
    annotations: pickedCompletion.of(completion),
  });
}

function detailOf({ value, schema, mayBeEmpty }: Offer): string {
  if (value !== undefined) return preview(value, DETAIL_LENGTH);
  return [getIn(schema, ['type']), mayBeEmpty && 'may be empty'].filter(Boolean).join(', ');
}

/** CodeMirror swallows Escape just after a keystroke, even with no list open. That Escape should leave the field. */
const KEYS = Prec.highest(
  keymap.of([
    ...completionKeymap.filter(({ key }) => key !== 'Escape'),
    { key: 'Escape', run: (view) => view.contentDOM.hasAttribute('aria-controls') && closeCompletion(view) },
  ]),
);

export function completeToken({ state, pos }: CompletionContext, getNames: () => Name[]): CompletionResult | null {
  const typed = openedBefore(state, pos)?.[1];
  if (typed === undefined) return null;
  const options = offersFor(getNames(), typed).map(
    (offer): Completion => ({
      // What is typed after a dot must also match a key that goes in brackets.
      label: toEditor(state, typed.includes('[') ? offer.path : offer.path.replaceAll('["', '.["')),
      displayLabel: offer.path,
      detail: detailOf(offer),
      apply: insertToken,
      // Once something is typed, the best match leads, whatever its root.
      section: typed ? undefined : SECTIONS[offer.root],
    }),
  );
  return {
    from: pos - toEditor(state, typed).length,
    options,
    getMatch: ({ label, displayLabel }, matched = []) => (label === displayLabel ? matched : []),
  };
}

/** Offers tokens after `{{`, and formats after `|`. */
export function tokenCompletion(getNames: () => Name[], getKnown: () => KnownValues): Extension {
  // One source that updates with each key. Otherwise the list ignores Enter and Tab until a timer has asked again.
  const complete = (context: CompletionContext): CompletionResult | null => {
    const result = completeFormat(context, getKnown) ?? completeToken(context, getNames);
    return result && { ...result, update: (_current, _from, _to, next) => complete(next) };
  };
  return [
    autocompletion({
      override: [complete],
      defaultKeymap: false,
      icons: false,
      activateOnTypingDelay: 0,
      interactionDelay: 0,
      compareCompletions: () => 0,
    }),
    tooltips({
      tooltipSpace: () => ({ top: 0, left: 0, right: innerWidth - WINDOW_MARGIN, bottom: innerHeight - WINDOW_MARGIN }),
    }),
    KEYS,
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
  ];
}
