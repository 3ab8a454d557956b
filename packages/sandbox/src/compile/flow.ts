// Where a value can go in a script: through variables, defaults, spreads and the script's own functions.
import type { CallExpression, Function as FunctionNode, Node } from 'estree';
import type { Syntax } from './syntax.ts';

export class Flow {
  readonly #syntax: Syntax;
  readonly #targets = new Map<Node, Node[]>();
  readonly #sources = new Map<Node, Node[]>();
  /** The parameters of functions that are passed around, whose arguments cannot all be seen. */
  readonly #openParameters = new Set<Node>();

  constructor(syntax: Syntax) {
    this.#syntax = syntax;
    const functionAround = new Map<Node, Node | undefined>();
    const returned = new Set<Node | undefined>();
    for (const node of syntax.nodes) {
      const parent = syntax.parentOf(node);
      functionAround.set(node, 'params' in parent ? parent : functionAround.get(parent));
      if ('params' in node && this.#linkCalls(node)) returned.add(node);
      const around = functionAround.get(node);
      const isResult = parent.type === 'ReturnStatement' || ('params' in parent && parent.body === node);
      // A function's body stands for its result.
      const body = returned.has(around) ? (around as FunctionNode).body : undefined;
      if (isResult && body !== node) this.#link(node, body);
      this.#link(node, targetOf(syntax, node, parent));
      if (node.type === 'AssignmentPattern') this.#link(node, node.left);
      if (node.type === 'RestElement' && parent.type === 'ObjectPattern') this.#link(parent, node.argument);
      this.#linkVariable(node);
    }
  }

  #link(source: Node, target: Node | undefined): void {
    if (!target) return;
    this.#targets.get(source)?.push(target) ?? this.#targets.set(source, [target]);
    this.#sources.get(target)?.push(source) ?? this.#sources.set(target, [source]);
  }

  /** The name that declares a variable stands for it: writes go into that name, and reads come out of it. */
  #linkVariable(node: Node): void {
    const variable = this.#syntax.variableOf(node);
    if (!variable || variable.identifiers[0] !== node) return;
    for (const use of variable.references) {
      const name = use.identifier as Node;
      if (use.isRead()) this.#link(node, name);
      if (use.isWrite() && name !== node) this.#link(name, node);
    }
  }

  /** Returns whether every call of the function is visible, and yields exactly the function's result. */
  #linkCalls(callee: FunctionNode & Node): boolean {
    const syntax = this.#syntax;
    const parent = syntax.parentOf(callee);
    const name = callee.type === 'FunctionDeclaration' ? callee.id : parent.type === 'VariableDeclarator' && parent.id;
    const references = name ? (syntax.variableOf(name)?.references ?? []) : undefined;
    const uses = references?.filter(({ init }) => !init).map(({ identifier }) => identifier as Node) ?? [callee];
    const calls = uses.flatMap((use): CallExpression[] => {
      const call = syntax.parentOf(use);
      return call.type === 'CallExpression' && call.callee === use ? [call] : [];
    });
    const isOpen = calls.length < uses.length || calls.length === 0;
    const isPlain = !isOpen && !callee.async && !callee.generator;
    for (const parameter of isOpen ? callee.params : []) this.#openParameters.add(parameter);
    for (const call of calls) {
      for (const [index, argument] of call.arguments.entries()) this.#link(argument, callee.params[index]);
      if (isPlain) this.#link(callee.body, call);
    }
    return isPlain;
  }

  targetsOf(node: Node): Node[] {
    return this.#targets.get(node) ?? [];
  }

  sourcesOf(node: Node): Node[] {
    return this.#sources.get(node) ?? [];
  }

  isOpenParameter(node: Node): boolean {
    return this.#openParameters.has(node);
  }

  /** These nodes, and all that can take on their value. */
  from(starts: Node[]): Set<Node> {
    const reached = new Set(starts);
    for (const node of reached) for (const target of this.targetsOf(node)) reached.add(target);
    return reached;
  }
}

/** The expression or pattern around `node` that takes on its value. */
function targetOf(syntax: Syntax, node: Node, parent: Node): Node | undefined {
  switch (parent.type) {
    case 'ChainExpression':
    case 'AwaitExpression':
      return parent;
    case 'LogicalExpression':
      return parent.operator === '&&' && parent.left === node ? undefined : parent;
    case 'ConditionalExpression':
      return parent.test === node ? undefined : parent;
    case 'VariableDeclarator':
      return parent.init === node ? parent.id : undefined;
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return parent.right === node ? parent.left : undefined;
    case 'SpreadElement':
      return syntax.parentOf(parent).type === 'ObjectExpression' ? syntax.parentOf(parent) : undefined;
    default:
      return undefined;
  }
}
