import type { Node } from 'estree';
import { type Finding, literalKey, type Syntax } from './syntax.ts';

const UPPER_CASE = /^[A-Z][A-Z0-9_]*$/;

/** A key read from a value. `result` is the expression or the pattern that holds what was read. */
interface Read {
  key: Node;
  name: string | null;
  result: Node;
}

export interface InputReads {
  secrets: Finding[];
  tooldata: Finding[];
  args: Finding[];
  /** The keys of `secrets` that are worked out as the script runs. */
  builtSecrets: Node[];
}

/** The keys that a script reads from `input.secrets`, `input.tooldata` and `input.args`. */
export function inputReads(syntax: Syntax, handler: Node | null): InputReads {
  const parameter = handler && 'params' in handler ? handler.params.slice(0, 1) : [];
  const roots = readsFrom(syntax, [...parameter, ...parametersNamed(syntax, 'input')]);
  const rootsNamed = (root: string): Node[] => roots.filter(({ name }) => name === root).map(({ result }) => result);
  const secrets = readsFrom(syntax, rootsNamed('secrets'));
  // The input can get to places that cannot be followed, such as `this.context.secrets.KEY`. There, the name
  // has to look like a secret's, so that `answer.secrets.length` is not taken for one.
  const likelySecrets = readsFrom(syntax, calledSecrets(syntax)).filter(({ name }) => UPPER_CASE.test(name ?? ''));
  return {
    secrets: named([...secrets, ...likelySecrets]),
    tooldata: named(readsFrom(syntax, rootsNamed('tooldata'))),
    args: named(readsFrom(syntax, rootsNamed('args'))),
    builtSecrets: secrets.filter(({ name }) => name === null).map(({ key }) => key),
  };
}

/** Every value that the script calls `secrets`, wherever it came from. */
function calledSecrets(syntax: Syntax): Node[] {
  const properties = syntax.nodes.flatMap((node): Node[] => {
    if (node.type === 'MemberExpression') return literalKey(node.property, node.computed) === 'secrets' ? [node] : [];
    const isUnpacked = node.type === 'Property' && syntax.parentOf(node).type === 'ObjectPattern';
    return isUnpacked && literalKey(node.key, node.computed) === 'secrets' ? [node.value] : [];
  });
  return [...properties, ...parametersNamed(syntax, 'secrets')];
}

function named(reads: Read[]): Finding[] {
  return reads.flatMap(({ key, name }) =>
    name === null || name in Object.prototype ? [] : [{ node: key, text: name }],
  );
}

function parametersNamed(syntax: Syntax, name: string): Node[] {
  return syntax.nodes.filter(
    (node) =>
      node.type === 'Identifier' && node.name === name && syntax.variableOf(node)?.defs[0]?.type === 'Parameter',
  );
}

/** Every key read from a value, which is followed through variables, defaults and the script's own functions. */
function readsFrom(syntax: Syntax, starts: Node[]): Read[] {
  const reads: Read[] = [];
  const holders = new Set(starts);
  const followed = new Set<unknown>();
  for (const node of holders) {
    if (node.type === 'AssignmentPattern') holders.add(node.left);
    if (node.type === 'ObjectPattern') {
      for (const part of node.properties) {
        if (part.type === 'RestElement') holders.add(part.argument);
        else reads.push({ key: part.key, name: literalKey(part.key, part.computed), result: part.value });
      }
    }
    const variable = syntax.variableOf(node);
    if (variable && !followed.has(variable)) {
      followed.add(variable);
      for (const use of variable.references) if (use.isRead()) holders.add(use.identifier as Node);
    }
    const parent = syntax.parentOf(node);
    if (parent.type === 'MemberExpression' && parent.object === node && !isAssigned(syntax, parent)) {
      reads.push({ key: parent.property, name: literalKey(parent.property, parent.computed), result: parent });
    }
    const next = flowsInto(syntax, node, parent);
    if (next) holders.add(next);
  }
  return reads;
}

function isAssigned(syntax: Syntax, node: Node): boolean {
  const parent = syntax.parentOf(node);
  return parent.type === 'AssignmentExpression' && parent.operator === '=' && parent.left === node;
}

/** The expression or pattern that takes on the value of `node`. */
function flowsInto(syntax: Syntax, node: Node, parent: Node): Node | undefined {
  switch (parent.type) {
    case 'ChainExpression':
    case 'LogicalExpression':
    case 'AwaitExpression':
      return parent;
    case 'ConditionalExpression':
      return parent.test === node ? undefined : parent;
    case 'VariableDeclarator':
      return parent.id;
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return parent.left;
    case 'SpreadElement':
      return syntax.parentOf(parent).type === 'ObjectExpression' ? syntax.parentOf(parent) : undefined;
    case 'CallExpression': {
      const declaration: Node | undefined = syntax.variableOf(parent.callee)?.defs[0]?.node;
      const callee = declaration?.type === 'VariableDeclarator' ? declaration.init : declaration;
      return callee && 'params' in callee ? callee.params[(parent.arguments as Node[]).indexOf(node)] : undefined;
    }
    default:
      return undefined;
  }
}
