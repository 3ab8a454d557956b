// The parts that need CodeMirror, which load later. The tool's own form, shown on a cold load, needs none.
export { JsonEditor } from '../../fields/json-editor.tsx';
export { ValueEditor } from '../../fields/value-editor.tsx';
export { OperationInspector } from './operation-inspector.tsx';
export { ToolJson } from './tool-json.tsx';
