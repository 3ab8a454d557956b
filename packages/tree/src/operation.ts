import * as z from 'zod';
import { key, STORES, text } from './fields.ts';
import type { Write } from './kinds/definition.ts';
import { type BareKind, type ConfigOf, definitionOf, KIND_NAMES, KINDS, type Kind } from './kinds/index.ts';

const publishFieldSchema = z.strictObject({
  path: text.regex(/^[^.]+(?:\.[^.]+)*$/, 'must be a dotted path, such as order.items.0.name'),
  store: z.enum(STORES),
  key: key.nullish(),
  sensitive: z.boolean().nullish(),
});
export type PublishField = z.infer<typeof publishFieldSchema>;

/** One operation of kind `K`. The schema decides which of the optional fields a kind accepts. */
export type OperationOf<K extends Kind> = {
  kind: K;
  on_error?: 'abort' | 'continue' | null;
  silent?: boolean | null;
  publish_fields?: PublishField[] | null;
  background_execution?: boolean | null;
  then?: Operation[] | null;
  else?: Operation[] | null;
} & (K extends BareKind ? { config?: ConfigOf<K> | null } : { config: ConfigOf<K> });

export type Operation = { [K in Kind]: OperationOf<K> }[Kind];

export const BRANCHES = ['then', 'else'] as const;
export type Branch = (typeof BRANCHES)[number];

/** The schema of one kind's operation, with `chain` as the schema of its branches. */
export function operationSchemaOf(kind: Kind, chain: z.ZodType): z.ZodObject {
  const { config, hasResult, branches } = KINDS[kind];
  return z.strictObject({
    kind: z.literal(kind),
    config: Object.keys(config.shape).length > 0 ? config : config.nullish(),
    on_error: z.enum(['abort', 'continue']).nullish(),
    ...(hasResult && {
      silent: z.boolean().nullish(),
      publish_fields: z.array(publishFieldSchema).nullish(),
      background_execution: z.boolean().nullish(),
    }),
    ...(branches && { then: chain.nullish(), else: chain.nullish() }),
  });
}

/** A whole chain, for JSON Schema and OpenAPI. To check a tool, use `saveIssues`, which adds paths and limits. */
export const operationsSchema: z.ZodType<Operation[], Operation[]> = z
  .array(z.lazy(() => z.union(KIND_NAMES.map((kind) => operationSchemaOf(kind, operationsSchema)))))
  .meta({ id: 'Operations' }) as unknown as z.ZodType<Operation[], Operation[]>;

/** A publish field's key defaults to the last segment of its path. */
export function publishedKey(field: PublishField): string {
  return field.key ?? field.path.slice(field.path.lastIndexOf('.') + 1);
}

/** The keys that an operation declares it writes. */
export function writesOf(operation: Operation): Write[] {
  const published = (operation.publish_fields ?? []).map((field) => ({ store: field.store, key: publishedKey(field) }));
  return definitionOf(operation).writes?.(operation.config) ?? published;
}

/** Whether an operation's result is handed to the model. */
export function responds(operation: Operation): boolean {
  return KINDS[operation.kind].hasResult === true && !operation.silent && !operation.background_execution;
}
