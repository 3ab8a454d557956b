import type { Reference, Variable } from 'eslint-scope';
import { analyze } from 'eslint-scope';
import type { Node, Program } from 'estree';
import { parseSync, visitorKeys } from 'oxc-parser';

/** Something to report, at a node of the script. */
export interface Finding {
  node: Node;
  text: string;
}

/** A script's JavaScript, once its types are gone, with what it takes to follow a name around it. */
export class Syntax {
  readonly program: Program;
  /** Parents before their children. */
  readonly nodes: Node[];
  /** The uses of names that the script does not declare. */
  readonly globals: Reference[];
  readonly #parents = new Map<Node, Node>();
  readonly #variables = new Map<Node, Variable>();

  constructor(javascript: string) {
    const options = { sourceType: 'module', range: true, preserveParens: false } as const;
    this.program = parseSync('script.js', javascript, options).program as unknown as Program;
    this.nodes = [this.program];
    for (const node of this.nodes) {
      for (const key of visitorKeys[node.type] ?? []) {
        for (const child of [Reflect.get(node, key)].flat()) {
          if (!child) continue;
          this.#parents.set(child, node);
          this.nodes.push(child);
        }
      }
    }
    const manager = analyze(this.program, {
      ecmaVersion: 2026,
      sourceType: 'module',
      optimistic: true,
      childVisitorKeys: visitorKeys,
    });
    this.globals = manager.globalScope?.through ?? [];
    for (const variable of manager.scopes.flatMap((scope) => scope.variables)) {
      for (const name of variable.identifiers) this.#variables.set(name, variable);
      for (const { identifier } of variable.references) this.#variables.set(identifier as Node, variable);
    }
  }

  parentOf(node: Node): Node {
    return this.#parents.get(node) ?? this.program;
  }

  /** The variable that an identifier declares or uses. */
  variableOf(identifier: Node): Variable | undefined {
    return this.#variables.get(identifier);
  }
}

export function rangeOf(node: Node): [start: number, end: number] {
  return node.range ?? [0, 0];
}

/** The name in `a.name`, `a["name"]` or `{ name: a }`, or `null` if only running the script would tell. */
export function literalKey(key: Node, computed: boolean): string | null {
  if (key.type === 'Identifier') return computed ? null : key.name;
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'TemplateLiteral' && key.expressions.length === 0 ? (key.quasis[0]?.value.cooked ?? null) : null;
}
