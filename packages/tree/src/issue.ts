import { ISSUES, type IssueCode } from './codes/issues.ts';
import type { ParamsFor } from './codes/table.ts';
import type { JsonObject } from './json.ts';

export type { ParamsFor, Printed } from './codes/table.ts';
export { ISSUES, type IssueCode };

/** A repair that the editor can offer in one click. */
export type IssueFix =
  | { type: 'replace_token'; from: string; to: string }
  | { type: 'declare_argument'; name: string }
  | { type: 'create_secret'; name: string };

export interface Issue {
  severity: 'error' | 'warning';
  /** The operation's path, or `null` for the tool itself. */
  path: string | null;
  /** The dotted field within the operation or tool, such as `config.headers.Accept`. The message names it too. */
  field: string | null;
  code: IssueCode;
  params: JsonObject;
  /** For people, made from `code` and `params`. No program should read it. */
  message: string;
  /** In a script, counted from 1. */
  line?: number;
  column?: number;
  /** The template token at fault, exactly as written. */
  token?: string;
  fixes?: IssueFix[];
}

/** An issue's sentence, with its field called `name`. With an empty name, the sentence leaves the field out. */
export function wordIssue({ code, params }: Pick<Issue, 'code' | 'params'>, name: string): string {
  const [field = '', fieldIs = '', inField = ''] = name ? [`${name} `, `${name} is `, `${name}: `] : [];
  return ISSUES[code](params as never, { field, fieldIs, inField });
}

type MakeIssue = <Code extends IssueCode>(
  field: string | null,
  code: Code,
  ...params: ParamsFor<(typeof ISSUES)[Code]>
) => Issue;

function issueMaker(severity: Issue['severity']): MakeIssue {
  return (field, code, ...[given]) => {
    const params = (given ?? {}) as JsonObject;
    return { severity, path: null, field, code, params, message: wordIssue({ code, params }, field ?? '') };
  };
}

/** These make an issue with no `path`. The walk of the tree adds that of the operation. */
export const errorAt: MakeIssue = issueMaker('error');
export const warningAt: MakeIssue = issueMaker('warning');

export function isError(issue: Issue): boolean {
  return issue.severity === 'error';
}

/** An issue as one sentence that stands alone. */
export function describeIssue({ path, message, line, column }: Issue): string {
  const position = line === undefined ? '' : `, line ${line}${column === undefined ? '' : `, column ${column}`}`;
  return path === null ? message : `Operation ${path}${position}: ${message}`;
}

export interface SourcePosition {
  /** Counted from 1. */
  line: number;
  column: number;
}

/** Where and how a script writes a key. The offsets count UTF-16 units. */
export interface KeySpelling {
  start: number;
  end: number;
  /** In order: `a.key`, `a?.key`, `"key"`, `{ key: a }` and `{ key }`. */
  form: 'member' | 'optional_member' | 'quoted' | 'property' | 'shorthand';
}

/** A place where a script names a key of one of its input's roots. */
export interface ScriptKey extends SourcePosition {
  root: string;
  name: string;
  /** A `test` asks whether the key is there, and a `type` gives it a type. */
  use: 'read' | 'write' | 'test' | 'type';
  /** False if the object there may also be another one, as in a helper that is called with several. */
  certain: boolean;
  spelling: KeySpelling;
  /** The root's own name, where only this key is reached through it. */
  root_spelling?: KeySpelling;
}

/** What the compiler found in a script. It reaches the validator as data, so that the validator runs anywhere. */
export interface ScriptFacts {
  /** What stops it compiling. */
  errors: (SourcePosition & { message: string })[];
  /** A global that the sandbox lacks, or a secret's name built at run time. */
  warnings: (SourcePosition & { message: string })[];
  /** Each place where it names a key of any root but `secrets`. */
  keys: ScriptKey[];
  /** Each place where it uses such a root whole, or by a key that is built as it runs. */
  whole: (SourcePosition & { root: string })[];
  /** The secrets that it names literally, each once. */
  secrets: (SourcePosition & { name: string })[];
  /** The keys of `input.tooldata` that it names literally, each once. */
  tooldata: (SourcePosition & { name: string })[];
  /** Likewise for `input.args`. */
  args: (SourcePosition & { name: string })[];
}

/** What the validator cannot tell from a tool alone. What is left out is taken as being in order. */
export interface Known {
  /** Gives nothing while a script has yet to be compiled. */
  script(source: string): ScriptFacts | undefined;
  /** Each secret's `hosts`, by name. */
  secrets?: ReadonlyMap<string, readonly string[]>;
  agentIds?: ReadonlySet<string>;
}
