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
import type { JsonCheck } from './read-typed-json.ts';
import { type Reading, readJsonText, textOf, typedJson } from './typed.ts';
import { type FieldProps, useTyped, useUnfinished } from './use-typed.ts';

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

interface DisplayProps {
  /** Fills its parent's height, with line numbers. Otherwise it grows with its text. */
  fill?: boolean;
  /** Pass the same object between renders, unless it changes. */
  extensions?: Extension;
  placeholder?: string;
  'aria-label'?: string;
}

interface JsonTextProps extends DisplayProps {
  text: string;
  onChange(text: string): void;
  reading: Omit<Reading, 'value'> | undefined;
}

export function JsonText({ text, onChange, reading = {}, fill, extensions, ...props }: JsonTextProps): ReactNode {
  const { problem, offset } = reading;
  const all = useMemo(
    () => [LANGUAGE, fill ? GUTTER : [], offset === undefined ? [] : underline(offset), extensions ?? []],
    [fill, offset, extensions],
  );

  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', fill && 'h-full min-h-0')}>
      <CodeMirror
        {...props}
        value={text}
        onChange={onChange}
        extensions={all}
        invalid={Boolean(problem)}
        className={clsx('font-mono text-xs', fill ? 'flex-1' : 'max-h-80')}
      />
      {problem && (
        <p role="alert" className="text-xs wrap-anywhere text-danger">
          {problem} <span className="text-faint">Your change applies once this is fixed.</span>
        </p>
      )}
    </div>
  );
}

interface JsonEditorProps extends DisplayProps, FieldProps<Json | undefined> {
  /** Whether the text may be left empty, which gives `undefined`. */
  optional?: boolean;
  /** JSON that fails this check counts as unfinished text too. */
  check?: JsonCheck;
}

export function JsonEditor({ field, value, onChange, optional, check, ...props }: JsonEditorProps): ReactNode {
  const [typed, type] = useTyped({ field, value, onChange }, typedJson, (shown) =>
    optional && !textOf(shown).trim() ? { value: undefined } : readJsonText(textOf(shown), check),
  );
  return (
    <JsonText
      {...props}
      reading={useUnfinished(field)}
      text={textOf(typed)}
      onChange={(text) => type({ type: 'json', text })}
    />
  );
}
