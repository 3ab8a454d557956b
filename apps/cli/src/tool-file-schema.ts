import { KIND_NAMES, KINDS, type Kind, type OperationOf, type Tool, toolSchema } from '@optree/tree';
import * as z from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

const TOOL_FIELDS: Record<keyof Tool, string> = {
  name: 'What the model calls the tool.',
  description: 'Tells the model when to call the tool.',
  json_schema: 'The JSON Schema of the arguments.',
  operations: 'What runs, top to bottom, when the tool is called.',
  long_running_task: 'Lets the agent talk on while the tool runs.',
  silent: 'Tells the model nothing after the tool.',
  disable_interruptions: 'Keeps the caller from interrupting the tool.',
  tests: 'Saved tests. They run with the network mocked.',
};

const OPERATION_FIELDS: Record<Exclude<keyof OperationOf<Kind>, 'kind' | 'config'>, string> = {
  on_error: 'Whether a failure stops the tool (abort, the default) or the next operation runs.',
  silent: 'Keeps the result from the model.',
  publish_fields: 'The values to keep from the result, in tooldata or userdata.',
  background_execution: 'Goes on without waiting for the operation.',
  then: 'What runs if the comparison holds.',
  else: 'What runs if it does not.',
};

function annotate(schema: Schema | undefined, keyword: 'description' | 'default', values: object): void {
  for (const [field, value] of Object.entries(values)) {
    const property = schema?.properties?.[field];
    if (typeof property === 'object') property[keyword] = value;
  }
}

function describeOperation(schema: Schema): void {
  const kind = KIND_NAMES.find((name) => name === (schema.properties?.kind as Schema | undefined)?.const);
  if (!kind) return;
  const { purpose, terminal, defaults } = KINDS[kind];
  annotate(schema, 'description', {
    ...OPERATION_FIELDS,
    kind: terminal ? `${purpose} Nothing may follow it.` : purpose,
  });
  annotate(schema.properties?.config as Schema, 'default', defaults);
}

/** The JSON Schema for code editors. It is draft-07, the only draft that they all support in full. */
export function toolFileSchema(): Schema {
  const schema = z.toJSONSchema(toolSchema.extend({ $schema: z.string().optional() }), {
    target: 'draft-7',
    io: 'input',
    override: ({ jsonSchema }) => describeOperation(jsonSchema as Schema),
  }) as Schema;
  annotate(schema, 'description', TOOL_FIELDS);
  return { title: 'An Optree tool', ...schema };
}
