// One model for each script, so that each has its own cursor. Undo is the document's.

import { type OperationOf, scriptSource } from '@optree/tree';
import { editor, type IDisposable, KeyCode, KeyMod, Range, Uri } from 'monaco-editor/editor.js';
import type { DocumentStore } from '../../../document/document-store.ts';
import { changeBetween } from '../../../fields/change-between.ts';

export interface Script {
  model: editor.ITextModel;
  viewState: editor.ICodeEditorViewState | null;
  /** The source that the model last agreed with. A model evens out line endings, so its text may differ. */
  source: string;
}

/** Only one tool's scripts are kept: those of the last to show one. */
let kept: { document: DocumentStore; scripts: Map<string, Script> } | undefined;
let count = 0;

export function scriptOf(document: DocumentStore, id: string): Script {
  if (kept?.document !== document) {
    for (const { model } of kept?.scripts.values() ?? []) model.dispose();
    kept = { document, scripts: new Map() };
  }
  let script = kept.scripts.get(id);
  if (!script) {
    const source = scriptSource(document.getState().records.get(id)?.operation) ?? '';
    script = {
      source,
      viewState: null,
      model: editor.createModel(source, 'typescript', Uri.file(`script-${++count}.ts`)),
    };
    script.model.setEOL(editor.EndOfLineSequence.LF);
    script.model.updateOptions({
      tabSize: 2,
      indentSize: 2,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    kept.scripts.set(id, script);
  }
  return script;
}

/** Keeps a script's model and its operation in sync. Returns a function that stops it. */
export function connectScript(document: DocumentStore, id: string, view: editor.IStandaloneCodeEditor): () => void {
  const script = scriptOf(document, id);
  const { model } = script;
  let isPulling = false;

  function pull(): void {
    const operation = document.getState().records.get(id)?.operation;
    if (!operation || scriptSource(operation) === script.source) return;
    script.source = scriptSource(operation) ?? '';
    const { from, to, insert } = changeBetween(model.getValue(), script.source.replaceAll(/\r\n?/g, '\n'));
    isPulling = true;
    model.applyEdits([
      { range: Range.fromPositions(model.getPositionAt(from), model.getPositionAt(to)), text: insert },
    ]);
    const end = model.getPositionAt(from + insert.length);
    if (view.hasTextFocus()) {
      view.setPosition(end);
      view.revealPositionInCenterIfOutsideViewport(end);
    }
    isPulling = false;
  }

  function push({ changes }: editor.IModelContentChangedEvent): void {
    if (isPulling) return;
    const { CRLF, LF } = editor.EndOfLinePreference;
    script.source = model.getValue(script.source.includes('\r\n') ? CRLF : LF);
    const change = (old: OperationOf<'code'>): OperationOf<'code'> => ({
      ...old,
      config: { ...old.config, source_ts: script.source },
    });
    document.updateOperation(id, change, 'source_ts');
    // A step of undo is at most one line of typing.
    if (changes.some(({ text }) => text.includes('\n'))) document.endGesture();
  }

  function bind(way: 'undo' | 'redo', keybindings: number[]): IDisposable {
    const keybindingContext = 'editorTextFocus';
    return view.addAction({ id: `document.${way}`, label: way, keybindings, keybindingContext, run: document[way] });
  }

  pull();
  const stopPulling = document.subscribe(pull);
  const bound = [
    model.onDidChangeContent(push),
    view.onDidChangeCursorPosition(
      ({ reason }) => reason === editor.CursorChangeReason.Explicit && document.endGesture(),
    ),
    bind('undo', [KeyMod.CtrlCmd | KeyCode.KeyZ]),
    bind('redo', [KeyMod.CtrlCmd | KeyMod.Shift | KeyCode.KeyZ, KeyMod.CtrlCmd | KeyCode.KeyY]),
  ];
  return () => {
    stopPulling();
    for (const each of bound) each.dispose();
  };
}
