// Whatever needs CodeMirror. The tool's own form, which is what a cold load shows, does not.
export { JsonEditor } from '../../fields/json-editor.tsx';
export { ValueEditor } from '../../fields/value-editor.tsx';
export { OperationInspector } from './operation-inspector.tsx';
export { ToolJson } from './tool-json.tsx';
