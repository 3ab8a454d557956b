import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Json } from '@optree/tree';
import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { CodeMirror } from './code-mirror.tsx';
import { type JsonCheck, type JsonProblem, readTypedJson } from './read-typed-json.ts';
import { type Keeper, useDraft } from './use-draft.ts';

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--color-blue)' },
  { tag: tags.string, color: 'var(--color-teal)' },
  { tag: tags.number, color: 'var(--color-orange)' },
  { tag: [tags.bool, tags.null], color: 'var(--color-violet)' },
  { tag: tags.punctuation, color: 'var(--color-faint)' },
]);
const LANGUAGE = [
  json(),
  syntaxHighlighting(COLORS),
  bracketMatching(),
  closeBrackets(),
  keymap.of(closeBracketsKeymap),
  indentOnInput(),
];
const GUTTER = lineNumbers();

function underline(offset: number): Extension {
  return EditorView.decorations.compute(['doc'], ({ doc }) => {
    const to = Math.min(offset + 1, doc.length);
    return Decoration.set(to > 0 ? Decoration.mark({ class: 'cm-wrong' }).range(to - 1, to) : []);
  });
}

interface JsonDraft {
  text: string;
  problem?: JsonProblem;
}

export type JsonKeeper = Keeper<Json | undefined, JsonDraft>;

export interface JsonEditorProps {
  value: Json | undefined;
  /** Called only with JSON that parses and passes `check`. Anything else stays on screen with its problem. */
  onChange(value: Json): void;
  /** If given, the text may be left empty, which calls this. */
  onClear?(): void;
  check?: JsonCheck;
  /** Fills its parent's height, with line numbers. Otherwise it grows with its text. */
  fill?: boolean;
  /** Keep it the same object while it means the same. */
  extensions?: Extension;
  /** Keeps text that is not valid yet for when the editor is next shown. */
  keeper?: JsonKeeper;
  placeholder?: string;
  'aria-label'?: string;
}

export function JsonEditor({
  value,
  onChange,
  onClear,
  check,
  fill,
  extensions,
  keeper,
  ...props
}: JsonEditorProps): ReactNode {
  const [{ text, problem }, setDraft] = useDraft(
    value,
    (shown): JsonDraft => ({ text: JSON.stringify(shown, null, 2) ?? '' }),
    keeper,
  );
  const offset = problem?.offset;
  const all = useMemo(
    () => [LANGUAGE, fill ? GUTTER : [], offset === undefined ? [] : underline(offset), extensions ?? []],
    [fill, offset, extensions],
  );

  function type(typed: string): void {
    if (onClear && !typed.trim()) {
      setDraft({ text: typed }, undefined);
      onClear();
      return;
    }
    const read = readTypedJson(typed, check);
    if ('problem' in read) setDraft({ text: typed, problem: read.problem }, value);
    else {
      setDraft({ text: typed }, read.value);
      onChange(read.value);
    }
  }

  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', fill && 'h-full min-h-0')}>
      <CodeMirror
        {...props}
        value={text}
        onChange={type}
        extensions={all}
        invalid={Boolean(problem)}
        className={clsx('font-mono text-xs', fill ? 'flex-1' : 'max-h-80')}
      />
      {problem && (
        <p role="alert" className="text-xs wrap-anywhere text-danger">
          {problem.message} <span className="text-faint">Your change applies once this is fixed.</span>
        </p>
      )}
    </div>
  );
}
