// All that can be told from one operation alone.
import * as z from 'zod';
import { KEY } from '../fields.ts';
import type { Finding } from '../issue.ts';
import { isJsonObject, mapValues } from '../json.ts';
import type { Write } from '../kinds/definition.ts';
import { definitionOf, isKind, KIND_NAMES, KINDS, type Kind } from '../kinds/index.ts';
import { nearest } from '../nearest.ts';
import { type Operation, operationSchemaOf, publishedKey, writesOf } from '../operation.ts';
import { type Read, templatePartsOf } from '../reads.ts';
import { ROOTS, type TemplatePart } from '../template.ts';
import { describeProblem, shapeProblems } from './shape.ts';

export interface Inspection {
  /** Set if the kind is known. */
  operation?: Operation;
  /** Whether every field has its type, so that code written for a valid operation can read this one. */
  typed: boolean;
  refusals: Finding[];
  warnings: Finding[];
  malformed: (TemplatePart & { field: string })[];
  reads: Read[];
  writes: Write[];
}

const UNCLOSED_TOKEN = new RegExp(`\\{\\{\\s*(?:${ROOTS.join('|')})\\.[\\w.-]{1,100}`);

const branch = z.custom(Array.isArray, 'must be a list of operations');
const schemas = mapValues(KINDS, (_, kind) => operationSchemaOf(kind as Kind, branch)) as Record<Kind, z.ZodObject>;

function refused(field: string | null, message: string): Inspection {
  const refusals: Finding[] = [{ severity: 'error', field, message }];
  return { typed: false, refusals, warnings: [], malformed: [], reads: [], writes: [] };
}

function keylessPublishFields(operation: Operation): Finding[] {
  return (operation.publish_fields ?? []).flatMap((published, index): Finding[] => {
    if (typeof published.key === 'string' || !published.path.trim() || KEY.test(publishedKey(published))) return [];
    const field = `publish_fields.${index}.key`;
    return [{ severity: 'error', field, message: `${field} is required, since the path does not end in a valid key.` }];
  });
}

function unclosedToken({ type, raw, field }: TemplatePart & { field: string }): Finding[] {
  const opened = type === 'text' ? UNCLOSED_TOKEN.exec(raw)?.[0] : undefined;
  if (!opened) return [];
  return [
    {
      severity: 'warning',
      field,
      token: opened,
      message: `${field} never closes ${opened}, so it stays as written. End it with }}.`,
    },
  ];
}

function inspectOperation(operation: Operation): Inspection {
  const problems = shapeProblems(schemas[operation.kind], operation);
  const mistyped = problems.filter(({ code }) => code === 'invalid_type').map(({ path }) => path);
  const hasResult = KINDS[operation.kind].hasResult || !Object.hasOwn(operation, 'publish_fields');
  // A half-filled config must not make the keys that it publishes look unwritten further down.
  const writesAreTyped =
    hasResult && mistyped.every(([field, inner]) => field !== 'publish_fields' && (field !== 'config' || inner));
  const typed = mistyped.every(([field]) => field !== 'config');
  const parts = templatePartsOf(operation);
  return {
    operation,
    typed,
    refusals: [
      ...problems.flatMap((problem) => describeProblem(problem, 'The operation')),
      ...(writesAreTyped ? keylessPublishFields(operation) : []),
      ...((typed && definitionOf(operation).refusals?.(operation.config)) || []),
    ],
    warnings: parts.flatMap(unclosedToken),
    malformed: parts.filter((part) => part.type === 'malformed'),
    reads: parts.filter((part) => part.type === 'token'),
    writes: writesAreTyped ? writesOf(operation) : [],
  };
}

// Operations are never changed in place, so the editor pays only for the one that was edited.
const inspections = new WeakMap<object, Inspection>();

export function inspect(candidate: unknown): Inspection {
  if (!isJsonObject(candidate)) return refused(null, 'An operation must be an object with a kind and a config.');
  if (!isKind(candidate.kind)) {
    const meant = typeof candidate.kind === 'string' ? nearest(candidate.kind, KIND_NAMES) : undefined;
    return refused('kind', `kind must be one of ${KIND_NAMES.join(', ')}.${meant ? ` Did you mean ${meant}?` : ''}`);
  }
  let inspection = inspections.get(candidate);
  if (!inspection) {
    inspection = inspectOperation(candidate as Operation);
    inspections.set(candidate, inspection);
  }
  return inspection;
}
