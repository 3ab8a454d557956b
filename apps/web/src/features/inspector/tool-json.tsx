import {
  isJsonObject,
  type Json,
  type JsonObject,
  shapeIssues,
  type Tool,
  toolSchema,
  withoutServerFields,
} from '@optree/tree';
import { structureProblem } from '@optree/tree/edits';
import type { ReactNode } from 'react';
import { useDocument, useEditor } from '../../document/editor.ts';
import { JsonEditor } from '../../fields/json-editor.tsx';

/** Why the editor could not show a value as a tool. Smaller mistakes are shown as ordinary problems. */
function check(value: Json): string | null {
  if (!isJsonObject(value)) return 'A tool must be an object, with a name and operations.';
  if (typeof value.name !== 'string') return 'name must be text.';
  const others = { ...(withoutServerFields(value) as JsonObject), name: 'any', operations: [] };
  return shapeIssues(toolSchema, others)[0]?.message ?? structureProblem(value.operations ?? []);
}

export function ToolJson(): ReactNode {
  const { replaceTool } = useEditor().document;
  const tool = useDocument((state) => state.tool);
  return (
    <div data-field="" className="h-full p-2">
      <JsonEditor
        fill
        aria-label="Tool JSON"
        value={tool as Json}
        field=""
        check={check}
        onChange={(value) => replaceTool(withoutServerFields(value) as Tool)}
      />
    </div>
  );
}
