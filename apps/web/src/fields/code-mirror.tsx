import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Compartment, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder as showPlaceholder } from '@codemirror/view';
import clsx from 'clsx';
import { type ReactNode, use, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { useFieldControl } from '../ui/field.tsx';
import './code-mirror.css';
import { DisabledContext } from './fieldset.tsx';

const settings = new Compartment();

const BASICS = [
  history(),
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Escape'), ...historyKeymap]),
  // Left alone, CodeMirror would rewrite every carriage return in a stored text at its first edit.
  EditorState.lineSeparator.of('\n'),
  EditorView.clipboardInputFilter.of((text) => text.replaceAll('\r\n', '\n')),
];

/** The least change that turns one text into another, so that the cursor and the scroll position stay. */
function changeBetween(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

interface CodeMirrorProps {
  value: string;
  onChange(text: string): void;
  /** Keep it the same object while it means the same. */
  extensions: Extension;
  placeholder?: string;
  invalid?: boolean;
  className?: string;
  'aria-label'?: string;
}

export function CodeMirror({
  value,
  onChange,
  extensions,
  placeholder,
  className,
  ...props
}: CodeMirrorProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const disabled = use(DisabledContext);
  const label = props['aria-label'];
  const control = useFieldControl(label);
  const invalid = props.invalid || control['aria-invalid'];
  const { id, 'aria-labelledby': labelledBy, 'aria-describedby': describedBy } = control;

  const configuration = useMemo(() => {
    const attributes = {
      id,
      tabindex: '0',
      'aria-label': label,
      'aria-labelledby': labelledBy,
      'aria-describedby': describedBy,
      'aria-invalid': invalid && 'true',
    };
    const given = Object.entries(attributes).filter((entry): entry is [string, string] => Boolean(entry[1]));
    return [
      extensions,
      placeholder ? showPlaceholder(placeholder) : [],
      EditorState.readOnly.of(disabled),
      EditorView.contentAttributes.of(Object.fromEntries(given)),
    ];
  }, [extensions, placeholder, disabled, id, label, labelledBy, describedBy, invalid]);

  const report = useEffectEvent(onChange);
  const create = useEffectEvent(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((made) => made.annotation(Transaction.remote))) report(state.doc.toString());
    });
    const all = [settings.of(configuration), BASICS, listener];
    return new EditorView({ doc: value, parent: box.current as HTMLElement, extensions: all });
  });

  useLayoutEffect(() => {
    view.current = create();
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const shown = view.current as EditorView;
    if (settings.get(shown.state) !== configuration) shown.dispatch({ effects: settings.reconfigure(configuration) });
    const text = shown.state.doc.toString();
    if (text === value) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    shown.dispatch({ changes: changeBetween(text, value), annotations });
  }, [configuration, value]);

  return (
    <div
      ref={box}
      className={clsx(
        'control flex overflow-hidden px-0',
        invalid && 'border-danger ring-danger/20',
        disabled && 'bg-subtle text-muted',
        className,
      )}
    />
  );
}
