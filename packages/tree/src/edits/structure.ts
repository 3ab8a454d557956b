import { isJsonObject } from '../json.ts';
import { isKind, KIND_NAMES, KINDS } from '../kinds/index.ts';
import { BRANCHES } from '../operation.ts';

function ownProblem(operation: unknown): string | null {
  if (!isJsonObject(operation)) return 'it must be an object with a kind';
  const { kind, config, publish_fields: fields } = operation;
  if (!isKind(kind)) return `kind must be one of ${KIND_NAMES.join(', ')}`;
  const needsConfig = Object.keys(KINDS[kind].config.shape).length > 0;
  if ((needsConfig || config != null) && !isJsonObject(config)) return 'config must be an object';
  if (
    fields != null &&
    !(Array.isArray(fields) && fields.every((f) => isJsonObject(f) && typeof (f.path ?? '') === 'string'))
  ) {
    return 'publish_fields must be a list of objects, whose paths are text';
  }
  const stray = KINDS[kind].branches ? undefined : BRANCHES.find((branch) => operation[branch] !== undefined);
  return stray ? `${kind} cannot hold ${stray}` : null;
}

/**
 * Why a value cannot be edited as a chain of operations, or `null` if it can. This asks far less than a save does:
 * a blank or wrong value is work in progress, which the editor shows with its problem.
 */
export function structureProblem(chain: unknown, prefix = ''): string | null {
  if (!Array.isArray(chain)) return `${prefix.slice(0, -1) || 'operations'} must be a list of operations.`;
  for (const [index, operation] of chain.entries()) {
    const own = ownProblem(operation);
    if (own) return `Operation ${prefix}${index}: ${own}.`;
    for (const branch of BRANCHES) {
      const inner = structureProblem(operation[branch] ?? [], `${prefix}${index}.${branch}.`);
      if (inner) return inner;
    }
  }
  return null;
}
