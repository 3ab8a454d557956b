// Where a script reads a key of its input by name. It follows only what is certain, so that a rename is safe.
import type { SyntaxNode } from '@lezer/common';
import { childrenOf, findHandler, initialValueOf, textOf } from './handler.ts';

interface Key {
  root: string;
  key: string;
}

export interface InputRead extends Key {
  /** What spells the key: a name, or a string. */
  node: SyntaxNode;
  /** What spells the root, where nothing else is read through it. */
  rootNode?: SyntaxNode;
}

const IDENTIFIER = /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u;

function isShorthand(node: SyntaxNode): boolean {
  return node.name === 'VariableDefinition' && node.parent?.name === 'PatternProperty' && !node.prevSibling;
}

function keyIn(node: SyntaxNode): SyntaxNode | undefined {
  const parts = childrenOf(node).slice(node.name === 'MemberExpression' ? 1 : 0);
  const [key, after] = parts.filter(({ name }) => !['.', '?.', '['].includes(name));
  return key && (key.name === 'PropertyName' || isShorthand(key) || (key.name === 'String' && after)) ? key : undefined;
}

export function inputReads(source: string): InputRead[] {
  const found = findHandler(source);
  if (!found) return [];
  const nodes: SyntaxNode[] = [];
  found.handler.cursor().iterate(({ node }) => void nodes.push(node));
  const text = (node: SyntaxNode): string => textOf(source, node);
  const nameIn = (node: SyntaxNode): string => (node.name === 'String' ? text(node).slice(1, -1) : text(node));
  const isAssigned = (node: SyntaxNode): boolean => node.name === 'VariableName' && node.nextSibling?.name === 'Equals';
  const bindings = Map.groupBy(
    nodes.filter((node) => node.name === 'VariableDefinition' || isAssigned(node)),
    text,
  );
  /** The variables that hold the input, or one of its roots, with the keys that lead there. */
  const holders = new Map<string, string[]>();
  const reads: InputRead[] = [];

  function pathOf(node: SyntaxNode | null | undefined): string[] | undefined {
    if (node?.name === 'VariableName') return holders.get(text(node));
    const key = node?.name === 'MemberExpression' && keyIn(node);
    const outer = key && pathOf(node.firstChild);
    return outer ? [...outer, nameIn(key)] : undefined;
  }

  function bind(target: SyntaxNode, path: string[]): void {
    // A name that is given a value twice may mean something else where it is read.
    if (target.name !== 'ObjectPattern' && bindings.get(text(target))?.length === 1) holders.set(text(target), path);
    for (const property of target.getChildren('PatternProperty')) {
      const key = keyIn(property);
      const inner = key && (isShorthand(key) ? key : property.getChild(':')?.nextSibling);
      if (key && path.length === 1) reads.push({ root: path[0] as string, key: nameIn(key), node: key });
      if (inner && path.length === 0) bind(inner, [nameIn(key)]);
    }
  }

  bind(found.parameter, []);
  for (const node of nodes) {
    const given = node.parent?.name === 'VariableDeclaration' ? pathOf(initialValueOf(node)) : undefined;
    if (given && given.length < 2) bind(node, given);
    const [root, key, deeper] = (node.name === 'MemberExpression' && pathOf(node)) || [];
    if (root === undefined || key === undefined || deeper !== undefined) continue;
    const object = node.firstChild as SyntaxNode;
    reads.push({
      root,
      key,
      node: keyIn(node) as SyntaxNode,
      rootNode: object.name === 'MemberExpression' ? keyIn(object) : undefined,
    });
  }
  return reads;
}

function respell(source: string, node: SyntaxNode, name: string): { from: number; to: number; text: string } {
  const { from, to } = node;
  if (node.name === 'String') return { from: from + 1, to: to - 1, text: name };
  const spelled = IDENTIFIER.test(name) ? name : `'${name}'`;
  if (isShorthand(node)) return { from, to, text: `${spelled}: ${textOf(source, node)}` };
  const dot = node.prevSibling;
  if (spelled === name || !dot) return { from, to, text: spelled };
  return { from: dot.name === '.' ? dot.from : from, to, text: `[${spelled}]` };
}

/** The script, reading `to` wherever it read `from`. Its own variables keep their names. */
export function renameInputReads(source: string, from: Key, to: Key): string {
  const edits = inputReads(source)
    .filter(({ root, key, rootNode }) => root === from.root && key === from.key && (rootNode || root === to.root))
    .flatMap(({ node, rootNode }) => [
      ...(from.key === to.key ? [] : [respell(source, node, to.key)]),
      ...(rootNode ? [respell(source, rootNode, to.root)] : []),
    ]);
  return edits
    .sort((a, b) => b.from - a.from)
    .reduce((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), source);
}
