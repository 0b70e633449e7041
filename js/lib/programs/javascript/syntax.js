// Questions about a program's syntax tree.
/** @import { AnyNode, Function as FunctionNode, Program } from "acorn" */
import { parse } from "acorn";
import { full, fullAncestor } from "acorn-walk";

/** @typedef {{ node: AnyNode, above: AnyNode[] }} Place `above` has the nodes around it, from the nearest. */

export const SIZE_NAME =
  /^(n|size|dim|(board|grid)_?(size|len|length)|(n|no|num|number)_?(of_?)?queens?|queens?_?(num|count))$/i;

/** @param {string} source */
export function parseProgram(source) {
  return parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });
}

/**
 * Every node, each before those inside it.
 * @param {Program} program
 */
export function placesIn(program) {
  /** @type {Place[]} */
  const places = [];
  fullAncestor(program, (node, _, path) => {
    places.push({ node, above: path.filter((outer) => outer !== node).reverse() });
  });
  return places.reverse();
}

/** @param {AnyNode} node */
export const lineOf = (node) => node.loc?.start.line ?? 0;

/** @param {AnyNode} node */
export const lastLineOf = (node) => node.loc?.end.line ?? 0;

/**
 * @param {AnyNode} node
 * @returns {node is AnyNode & FunctionNode}
 */
export const isFunction = (node) => node.type.includes("Function");

/**
 * `go` of `go`, and of `this.go`.
 * @param {AnyNode} node
 * @returns {string | undefined}
 */
function lastName(node) {
  if (node.type === "Identifier" || node.type === "PrivateIdentifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? lastName(node.property) : undefined;
}

/**
 * The name by which a function is called. A callback has none.
 * @param {Place} place
 */
export function functionName({ node, above: [parent] }) {
  if (!isFunction(node)) return undefined;
  if (node.id) return node.id.name;
  if (parent.type === "VariableDeclarator") return lastName(parent.id);
  if (parent.type === "AssignmentExpression") return lastName(parent.left);
  return "key" in parent ? lastName(parent.key) : undefined;
}

/**
 * @param {AnyNode} node
 * @param {string} name
 */
export function calls(node, name) {
  let isCalled = false;
  full(node, (part) => {
    isCalled ||= part.type === "CallExpression" && lastName(part.callee) === name;
  });
  return isCalled;
}

/**
 * The variables that a declaration, an assignment or a pattern gives a value.
 * @param {AnyNode | null | undefined} node
 * @returns {string[]}
 */
export function assignedNames(node) {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => assignedNames(id));
    case "ExpressionStatement":
      return node.expression.type === "Identifier" ? [] : assignedNames(node.expression);
    case "AssignmentExpression":
    case "AssignmentPattern":
      return assignedNames(node.left);
    case "UpdateExpression":
    case "RestElement":
      return assignedNames(node.argument);
    case "ArrayPattern":
      return node.elements.flatMap(assignedNames);
    case "ObjectPattern":
      return node.properties.flatMap((part) => assignedNames(part.type === "Property" ? part.value : part));
    default:
      return [];
  }
}

/**
 * The variables that a loop's head sets, or has just read, so that reading them again cannot fail.
 * @param {AnyNode | null | undefined} node The loop, or its test.
 * @returns {string[]}
 */
export function loopNames(node) {
  switch (node?.type) {
    case "ForInStatement":
    case "ForOfStatement":
      return assignedNames(node.left);
    case "ForStatement":
      return [...new Set([...assignedNames(node.init), ...loopNames(node.test)])];
    case "WhileStatement":
      return loopNames(node.test);
    case "LogicalExpression":
      return loopNames(node.left);
    case "BinaryExpression":
      return [...loopNames(node.left), ...loopNames(node.right)];
    default:
      return node?.type === "Identifier" ? [node.name] : [];
  }
}
