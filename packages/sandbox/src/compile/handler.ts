import type { Node } from 'estree';
import { literalKey, type Syntax } from './syntax.ts';

/** Values that are plainly not a function. What a call or a lookup gives is known only when the script runs. */
const NOT_CALLABLE = new Set<Node['type']>([
  'ArrayExpression',
  'BinaryExpression',
  'ClassDeclaration',
  'ClassExpression',
  'Literal',
  'ObjectExpression',
  'TemplateLiteral',
  'UnaryExpression',
]);

/** The declaration or expression that the script exports as its default. */
export function defaultExport({ program }: Syntax): Node | undefined {
  for (const statement of program.body) {
    if (statement.type === 'ExportDefaultDeclaration') return statement.declaration as Node;
    if (statement.type !== 'ExportNamedDeclaration') continue;
    const specifier = statement.specifiers.find(({ exported }) => literalKey(exported, false) === 'default');
    if (specifier) return specifier.local;
  }
  return undefined;
}

/** What the default export stands for, following names to their values. `null` if that cannot be a function. */
export function resolveHandler(syntax: Syntax, exported: Node): Node | null {
  const seen = new Set<Node>();
  let node = exported;
  while (node.type === 'Identifier') {
    const variable = syntax.variableOf(node);
    const declaration: Node | undefined = variable?.defs[0]?.node;
    if (!variable || !declaration || seen.has(node)) return null;
    seen.add(node);
    if (variable.references.some((use) => use.isWrite() && !use.init)) return node;
    if (declaration.type !== 'VariableDeclarator') node = declaration;
    else if (declaration.id.type !== 'Identifier') return node;
    else if (declaration.init) node = declaration.init;
    else return null;
  }
  return NOT_CALLABLE.has(node.type) ? null : node;
}
