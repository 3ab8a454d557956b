// One model for each script, so that each has its own undo history and cursor.
import type { OperationOf } from '@optree/tree';
import { editor, Uri } from 'monaco-editor/editor.js';
import type { DocumentStore } from '../../../document/document-store.ts';
import { sourceOf } from '../../script-syntax/source-of.ts';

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
    const source = sourceOf(document.getState().records.get(id)?.operation);
    script = {
      source,
      viewState: null,
      model: editor.createModel(source, 'typescript', Uri.file(`script-${++count}.ts`)),
    };
    script.model.updateOptions({
      tabSize: 2,
      indentSize: 2,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    kept.scripts.set(id, script);
  }
  return script;
}

/** Keeps a script's model and its operation saying the same. Gives a way to stop. */
export function connectScript(document: DocumentStore, id: string): () => void {
  const script = scriptOf(document, id);
  const { model } = script;
  let isPulling = false;

  function pull(): void {
    const operation = document.getState().records.get(id)?.operation;
    if (!operation || sourceOf(operation) === script.source) return;
    script.source = sourceOf(operation);
    isPulling = true;
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: script.source }], () => null);
    model.pushStackElement();
    isPulling = false;
  }

  function push(): void {
    if (isPulling) return;
    script.source = model.getValue();
    const change = (old: OperationOf<'code'>): OperationOf<'code'> => ({
      ...old,
      config: { ...old.config, source_ts: script.source },
    });
    document.updateOperation(id, change, 'source_ts');
  }

  pull();
  const stopPulling = document.subscribe(pull);
  const pushing = model.onDidChangeContent(push);
  return () => {
    stopPulling();
    pushing.dispose();
  };
}
