import { defaultKeymap } from '@codemirror/commands';
import { Compartment, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder as showPlaceholder } from '@codemirror/view';
import clsx from 'clsx';
import { type ReactNode, use, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { useFieldControl } from '../ui/field.tsx';
import { changeBetween } from './change-between.ts';
import './code-mirror.css';
import { DisabledContext } from './fieldset.tsx';
import { useFieldScope } from './use-typed.ts';

const settings = new Compartment();

// CodeMirror gets no history of its own: undo is the draft's.
const BASICS = [
  keymap.of(defaultKeymap.filter(({ key }) => key !== 'Escape')),
  // By default CodeMirror would rewrite every carriage return in a stored text at its first edit.
  EditorState.lineSeparator.of('\n'),
  EditorView.clipboardInputFilter.of((text) => text.replaceAll('\r\n', '\n')),
];

interface CodeMirrorProps {
  value: string;
  onChange(text: string): void;
  /** Pass the same object between renders, unless it changes. */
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
  const endGesture = useEffectEvent(useFieldScope().endGesture);
  const create = useEffectEvent(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (transactions.some((made) => made.isUserEvent('select'))) endGesture();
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
    const changes = changeBetween(text, value);
    const selection = shown.hasFocus ? { anchor: changes.from + changes.insert.length } : undefined;
    shown.dispatch({ changes, selection, annotations: Transaction.remote.of(true), scrollIntoView: shown.hasFocus });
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
