// What is drawn over a script: publish's problems, the type checker's hints, and the line where a run threw.
import { editor, type IRange, MarkerSeverity, Range } from 'monaco-editor/editor.js';
import { getTypeScriptWorker } from 'monaco-editor/languages/features/typescript/register.js';
import type { Diagnostic } from '../diagnostic.ts';

const HINT_DELAY_MS = 350;
/** Advice on `tsconfig.json` and packages, which a script has neither of. */
const PROJECT_ADVICE = / Do you need to .*/s;

/** The word at a place, or else one character. At the end of a line, the last one. */
function rangeAt(model: editor.ITextModel, { line = 1, column = 1 }: Diagnostic): IRange {
  const at = model.validatePosition({ lineNumber: line, column });
  const word = model.getWordAtPosition(at);
  const start = Math.max(1, Math.min(at.column, model.getLineMaxColumn(at.lineNumber) - 1));
  return new Range(at.lineNumber, start, at.lineNumber, Math.max(word?.endColumn ?? 0, start + 1));
}

/** Returns a function that removes the marks. */
export function markDiagnostics(model: editor.ITextModel, diagnostics: readonly Diagnostic[]): () => void {
  const placed = diagnostics.filter(({ line }) => line !== undefined);
  const markers = placed
    .filter(({ severity }) => severity !== 'failure')
    .map((diagnostic) => ({
      ...rangeAt(model, diagnostic),
      message: diagnostic.message,
      severity: diagnostic.severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
    }));
  editor.setModelMarkers(model, 'publish', markers);
  const lines = placed
    .filter(({ severity }) => severity === 'failure')
    .map((diagnostic) => ({
      range: rangeAt(model, diagnostic),
      options: { isWholeLine: true, className: 'run-error-line', linesDecorationsClassName: 'run-error-margin' },
    }));
  const decorations = model.deltaDecorations([], lines);
  return () => model.isDisposed() || model.deltaDecorations(decorations, []);
}

function wording(message: string | { messageText: string }): string {
  return (typeof message === 'string' ? message : message.messageText).replace(PROJECT_ADVICE, '');
}

async function typeHints(model: editor.ITextModel): Promise<editor.IMarkerData[]> {
  const worker = await (await getTypeScriptWorker())(model.uri);
  const diagnostics = await worker.getSemanticDiagnostics(model.uri.toString());
  if (model.isDisposed()) return [];
  return diagnostics.map(({ start = 0, length = 1, messageText }) => ({
    ...Range.fromPositions(model.getPositionAt(start), model.getPositionAt(start + length)),
    message: wording(messageText),
    severity: MarkerSeverity.Info,
  }));
}

/** Checks a script's types now, and after each pause in typing. Returns a stop function. */
export function watchTypes(model: editor.ITextModel, onHints: (hints: Diagnostic[]) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function check(): Promise<void> {
    const asked = timer;
    const markers = await typeHints(model);
    if (asked !== timer) return;
    editor.setModelMarkers(model, 'types', markers);
    onHints(
      markers.map(({ message, startLineNumber: line, startColumn: column }) => ({
        severity: 'hint',
        message,
        line,
        column,
      })),
    );
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(check, HINT_DELAY_MS);
  }

  schedule();
  const listening = model.onDidChangeContent(schedule);
  return () => {
    clearTimeout(timer);
    timer = undefined;
    listening.dispose();
  };
}
