// Finds a script's handler with a parser that is light, and that still makes sense of half-typed code.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';

const typescript = parser.configure({ dialect: 'ts' });
const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunction'];

function textOf(source: string, node: SyntaxNode): string {
  return source.slice(node.from, node.to);
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.type.isSkipped) children.push(child);
  }
  return children;
}

/** The expression that a declared name or pattern is given. */
function initialValueOf(declared: SyntaxNode): SyntaxNode | undefined {
  const next =
    declared.nextSibling?.name === 'TypeAnnotation' ? declared.nextSibling.nextSibling : declared.nextSibling;
  return (next?.name === 'Equals' && next.nextSibling) || undefined;
}

function declaredAs(source: string, script: SyntaxNode, name: string): SyntaxNode | undefined {
  const statements = childrenOf(script).flatMap((node) =>
    node.name === 'ExportDeclaration' ? childrenOf(node) : node,
  );
  for (const statement of statements) {
    const declared = statement.getChildren('VariableDefinition').find((node) => textOf(source, node) === name);
    if (declared) return statement.name === 'FunctionDeclaration' ? statement : initialValueOf(declared);
  }
  return undefined;
}

function defaultExport(source: string, script: SyntaxNode): SyntaxNode | undefined {
  for (const statement of script.getChildren('ExportDeclaration')) {
    const group = statement.getChild('ExportGroup');
    const aliased = group && /([\w$]+)\s+as\s+default\b/.exec(textOf(source, group))?.[1];
    const exported = statement.getChild('default')?.nextSibling;
    const name = exported?.name === 'VariableName' ? textOf(source, exported) : aliased;
    if (name) return declaredAs(source, script, name);
    if (exported) return exported;
  }
  return undefined;
}

/** The first parameter of the function that a script exports: a name or a pattern. */
export function handlerParameter(source: string): SyntaxNode | undefined {
  const handler = defaultExport(source, typescript.parse(source).topNode);
  const list = handler && FUNCTIONS.includes(handler.name) && handler.getChild('ParamList');
  const parameter = list && childrenOf(list).find(({ name }) => name !== '(');
  return parameter && ['VariableDefinition', 'ObjectPattern'].includes(parameter.name) ? parameter : undefined;
}
