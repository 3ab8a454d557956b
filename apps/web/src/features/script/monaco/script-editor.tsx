import type { editor as monaco } from 'monaco-editor/editor.js';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../../../document/editor.ts';
import { useIsDark } from '../../../ui/theme.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { markDiagnostics, watchTypes } from './marks.ts';
import { connectScript, scriptOf } from './scripts.ts';
import { createCodeEditor, setInputDeclaration } from './setup.ts';
import { applyTheme } from './theme.ts';

const LEAST_HEIGHT = 160;
const MOST_OF_WINDOW = 0.5;
const FILLING = {
  fontSize: 13,
  lineHeight: 21,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 16,
  wordWrap: 'on',
} as const;
/** Lines do not wrap, since wrapped code is hard to read in a narrow panel. */
const INLINE = {
  fontSize: 12,
  lineHeight: 19,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 10,
  overviewRulerLanes: 0,
};

interface ScriptEditorProps {
  id: string;
  /** Declares `input`. */
  declaration: string;
  diagnostics: readonly Diagnostic[];
  onHints(hints: Diagnostic[]): void;
  /** Fills its parent. Otherwise it grows with the script, within limits. */
  fill: boolean;
}

export function ScriptEditor({ id, declaration, diagnostics, onHints, fill }: ScriptEditorProps): ReactNode {
  const { document, fieldFocus } = useEditor();
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<monaco.IStandaloneCodeEditor>(null);
  const isDark = useIsDark();
  const request = useStore(fieldFocus);

  useLayoutEffect(() => applyTheme(isDark), [isDark]);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const script = scriptOf(document, id);
    const size = fill ? FILLING : INLINE;
    const created = createCodeEditor(element, { model: script.model, readOnly: document.readOnly, ...size });
    const disconnect = connectScript(document, id, created);
    function fit(): void {
      const height = Math.min(
        Math.max(created.getContentHeight(), LEAST_HEIGHT),
        Math.round(innerHeight * MOST_OF_WINDOW),
      );
      element.style.height = fill ? '100%' : `${height}px`;
      created.layout();
    }
    fit();
    created.onDidContentSizeChange(fit);
    created.restoreViewState(script.viewState);
    view.current = created;
    return () => {
      script.viewState = created.saveViewState();
      disconnect();
      created.dispose();
    };
  }, [document, id, fill]);

  useEffect(() => {
    setInputDeclaration(declaration);
    return watchTypes(scriptOf(document, id).model, onHints);
  }, [document, id, declaration, onHints]);

  useEffect(() => markDiagnostics(scriptOf(document, id).model, diagnostics), [document, id, diagnostics]);

  useEffect(() => {
    if (!request || (request.field ?? 'config.source_ts') !== 'config.source_ts') return;
    const shown = view.current as monaco.IStandaloneCodeEditor;
    if (request.line) {
      const position = { lineNumber: request.line, column: request.column ?? 1 };
      shown.setPosition(position);
      shown.revealPositionInCenterIfOutsideViewport(position);
    }
    shown.focus();
    // The focus is set again a frame later, since a dialog that has just opened moves it too.
    const frame = requestAnimationFrame(() => {
      shown.focus();
      fieldFocus.setState(null, true);
    });
    return () => cancelAnimationFrame(frame);
  }, [request, fieldFocus]);

  return <div ref={box} className="nokey" />;
}
