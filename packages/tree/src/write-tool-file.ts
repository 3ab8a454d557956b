import { withoutServerFields } from './server-fields.ts';
import type { Tool } from './tool.ts';

const FIELD_ORDER: Record<keyof Tool, null> = {
  name: null,
  description: null,
  json_schema: null,
  long_running_task: null,
  silent: null,
  disable_interruptions: null,
  operations: null,
  tests: null,
};

/** A tool as the text of its file: the same tool always gives the same bytes, so that a diff shows only real changes. */
export function writeToolFile(tool: Tool, $schema?: string): string {
  const clean = withoutServerFields(tool);
  const fields = Object.keys(FIELD_ORDER).map((field) => [field, clean[field as keyof Tool] ?? undefined]);
  return `${JSON.stringify({ $schema, ...Object.fromEntries(fields) }, null, 2)}\n`;
}
