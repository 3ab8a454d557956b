import { type Plan, planTool as planWith } from '@optree/engine';
import { type CompiledScript, secretsNamedBy } from '@optree/sandbox';
import {
  describeIssue,
  type FrozenTool,
  type Issue,
  isSilent,
  listOperations,
  mapOperations,
  NO_OPERATIONS,
  type Tool,
} from '@optree/tree';
import { compileScripts } from './scripts.ts';

export class IssuesError extends Error {
  readonly issues: Issue[];

  constructor(issues: Issue[]) {
    super(issues.map(describeIssue).join('\n'));
    this.issues = issues;
  }
}

function compileErrors({ operations }: Tool, compiled: (source: string) => CompiledScript): Issue[] {
  const field = 'config.source_ts';
  return listOperations(operations ?? []).flatMap(({ operation, path }) =>
    operation.kind === 'code'
      ? compiled(operation.config.source_ts).errors.map(
          ({ message, line, column }): Issue => ({
            severity: 'error',
            path,
            field,
            message: `${field}: ${message}`,
            line,
            column,
          }),
        )
      : [],
  );
}

/** Makes a tool that passed `checkSave` ready to run. Throws an `IssuesError` if it is empty or does not compile. */
export async function freezeTool(tool: Tool): Promise<FrozenTool> {
  const compiled = await compileScripts(tool);
  const issues = tool.operations?.length ? compileErrors(tool, compiled) : [NO_OPERATIONS];
  if (issues.length > 0) throw new IssuesError(issues);
  const { tests: _draftOnly, ...fields } = tool;
  const operations = mapOperations(tool.operations ?? [], (operation) =>
    operation.kind === 'code'
      ? { ...operation, config: { ...operation.config, compiled_js: compiled(operation.config.source_ts).compiledJs } }
      : operation,
  );
  return { ...fields, silent: isSilent(tool), operations };
}

/** Parses the templates and compiles the schema. A version never changes, so keep its plan. */
export function planTool(tool: FrozenTool): Plan {
  return planWith(tool, { secretsNamedBy });
}
