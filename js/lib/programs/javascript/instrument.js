// Writes calls of the tracer, `_nq`, into a program's text.
/** @import { AnyNode, Function as FunctionNode, ImportDeclaration } from "acorn" */
/** @import { Place } from "./syntax.js" */
import MagicString from "magic-string";
import { assignedNames, calls, functionName, isFunction, lastLineOf, lineOf, loopNames, SIZE_NAME } from "./syntax.js";

/** A loop that waits for the clock, or hands control to other code, may end although its state repeats. */
const MAY_END_ANYWAY = /time|clock|now|date|crypto|yield|await/i;
const SCANS = ["includes", "indexOf", "lastIndexOf"];
const RUN_NOTHING = ["BlockStatement", "EmptyStatement", "FunctionDeclaration", "ImportDeclaration"];

export class Instrumented {
  outline = {
    functions: /** @type {string[]} */ ([]),
    loops: /** @type {{ function: number, first: number, last: number }[]} */ ([]),
    slots: /** @type {{ function: number, line: number, name: string }[]} */ ([]),
    tests: /** @type {number[]} */ ([]),
  };
  /** @type {string[][]} For the program and each function, the names that may be in scope, its own first. */
  scopes = [];
  #text;
  /** @type {Map<AnyNode, number>} */
  #scopeIndexes = new Map();
  /** @type {Map<AnyNode, { index: number, name: string, isRecursive: boolean }>} Those with a name. */
  #functions = new Map();

  /**
   * @param {string} source
   * @param {Place[]} places
   */
  constructor(source, places) {
    this.#text = new MagicString(source);
    this.#findScopes(places);
    for (const place of places) this.#visit(place);
    this.hasPrivateFields = /\.#\w/.test(source);
    this.code = this.#text.toString().replace(/^#!/, "//");
  }

  /** @param {Place[]} places */
  #findScopes(places) {
    /** @type {Map<AnyNode | undefined, string[]>} */
    const ownNames = new Map();
    const isScope = (/** @type {AnyNode} */ node) => isFunction(node) || node.type === "Program";
    for (const { node, above } of places) {
      if (isScope(node)) ownNames.set(node, []);
      const names = node.type === "Identifier" || node.type === "RestElement" ? [] : assignedNames(node);
      ownNames.get(above.find(isScope))?.unshift(...names);
    }
    for (const { node, above } of places.filter(({ node }) => isScope(node))) {
      const namesOf = (/** @type {AnyNode} */ scope) => [
        ...(isFunction(scope) ? scope.params.flatMap(assignedNames) : []),
        ...(ownNames.get(scope) ?? []),
      ];
      this.#scopeIndexes.set(node, this.scopes.push([...new Set([node, ...above].flatMap(namesOf))]) - 1);
    }
  }

  /**
   * Outer nodes are wrapped first, and so stay outside.
   * @param {AnyNode} node
   * @param {string} before
   * @param {string} after
   */
  #wrap(node, before, after) {
    this.#text.appendRight(node.start, before).prependLeft(node.end, after);
  }

  /**
   * An expression that notes a line. Where the tracer asks, it hands over a way to read the variables there.
   * @param {number} line
   * @param {AnyNode[]} above
   */
  #line(line, above) {
    const scope = above.map((node) => this.#scopeIndexes.get(node)).find((index) => index !== undefined);
    return `_nq.line(${line})&&_nq.peek(${scope},_nq_name=>eval(_nq_name))`;
  }

  /** @param {AnyNode[]} above */
  #owner(above) {
    return above.map((node) => this.#functions.get(node)).find(Boolean);
  }

  /**
   * Only a function that calls itself has its numbers noted.
   * @param {string[]} names
   * @param {number} line
   * @param {AnyNode[]} above
   */
  #notes(names, line, above) {
    const owner = this.#owner(above);
    let notes = "";
    for (const name of names) {
      if (SIZE_NAME.test(name)) notes += `_nq.size(${name});`;
      if (!owner?.isRecursive) continue;
      notes += `_nq.value(${this.outline.slots.push({ function: owner.index, line, name }) - 1},${name});`;
    }
    return notes;
  }

  /**
   * @param {AnyNode} loop
   * @param {AnyNode} body
   * @param {string[]} names
   * @param {AnyNode[]} above
   */
  #turn(loop, body, names, above) {
    const owner = this.#owner(above);
    if (!owner || !calls(body, owner.name)) return "";
    const index = this.outline.loops.push({ function: owner.index, first: lineOf(loop), last: lastLineOf(loop) }) - 1;
    return `_nq.turn(${index});${this.#notes(names, lineOf(loop), above)}`;
  }

  /** @param {Place} place */
  #visit(place) {
    const { node, above } = place;
    const [parent] = above;
    const isInList = ["Program", "BlockStatement", "SwitchCase", "StaticBlock"].includes(parent?.type);
    const isBody = ["consequent", "alternate", "body"].some((field) => parent && Reflect.get(parent, field) === node);
    if (/Statement$|Declaration$/.test(node.type) && (isInList || (isBody && parent.type !== "LabeledStatement"))) {
      if (!RUN_NOTHING.includes(node.type) && !("directive" in node)) this.#statement(node, above, isInList);
    }
    const scanned = scannedBy(node);
    if (scanned) this.#wrap(scanned, `_nq.scanned(${lineOf(node)},`, ")");
    if (isFunction(node)) this.#function(node, above, functionName(place));
    else if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) this.#loop(node, above);
    else if (node.type === "IfStatement") this.outline.tests.push(lineOf(node));
    else if (/^(Import|Export\w+)Declaration$/.test(node.type)) this.#asScript(node);
  }

  /**
   * @param {AnyNode} node
   * @param {AnyNode[]} above
   * @param {boolean} isInList
   */
  #statement(node, above, isInList) {
    const line = lineOf(node);
    const inner = node.type === "LabeledStatement" ? node.body : node;
    // A loop notes its own line, each time round.
    const start = /^(For|While|DoWhile)/.test(inner.type) ? `_nq.begin(${inner.start})` : this.#line(line, above);
    const notes = this.#notes(assignedNames(node), line, above);
    this.#wrap(node, `${isInList ? "" : "{"}${start};`, `;${notes}${isInList ? "" : "}"}`);
    // As in a console, a bare call at the top level may be meant to show its value.
    if (node.type === "ExpressionStatement" && node.expression.type === "CallExpression" && !above.some(isFunction)) {
      this.#wrap(node.expression, "_nq.result(", ")");
    }
  }

  /**
   * @param {AnyNode} node
   * @param {AnyNode[]} above
   */
  #loop(node, above) {
    const body = /** @type {AnyNode} */ (Reflect.get(node, "body"));
    const test = /** @type {AnyNode | undefined} */ (Reflect.get(node, "test"));
    let start = this.#turn(node, body, loopNames(node), above);
    if (test) this.#wrap(test, `(${this.#line(lineOf(test), above)},`, ")");
    else start += `${this.#line(lineOf(node), above)};`;
    if (!("right" in node) && !MAY_END_ANYWAY.test(this.#text.original.slice(node.start, node.end))) {
      start = `_nq.watch(${node.start},${lineOf(node)},${lastLineOf(node)});${start}`;
    }
    this.#wrap(body, `{${start}`, "}");
  }

  /**
   * @param {AnyNode & FunctionNode} node
   * @param {AnyNode[]} above
   * @param {string | undefined} name
   */
  #function(node, above, name) {
    const { body } = node;
    const inside = [node, ...above];
    const parameters = node.params.flatMap(assignedNames);
    const isStrict = body.type === "BlockStatement" && body.body.some((first) => "directive" in first);
    const strictness = isStrict ? '"use strict";' : "";
    if (name) {
      const index = this.outline.functions.push(name) - 1;
      this.#functions.set(node, { index, name, isRecursive: calls(body, name) });
      const entry = `_nq.call(${index},[${parameters}]);${this.#notes(parameters, lineOf(node), inside)}`;
      const exit = "catch(_nq_error){_nq.thrown(_nq_error);throw _nq_error}finally{_nq.leave()}";
      this.#wrap(body, `{${strictness}${entry}try`, `${exit}}`);
    } else {
      // A callback, such as that of forEach, may be the body of the search's loop.
      this.#wrap(body, `{${strictness}${this.#turn(node, body, parameters, inside)}`, "}");
    }
    if (body.type !== "BlockStatement") this.#wrap(body, `{${this.#line(lineOf(body), inside)};return `, "}");
  }

  /**
   * Turns `import` into `require`, and drops `export`.
   * @param {AnyNode} node
   */
  #asScript(node) {
    const declaration = "declaration" in node ? node.declaration : null;
    if (declaration) {
      const needsValue = !declaration.type.endsWith("Declaration") || Reflect.get(declaration, "id") === null;
      this.#text.update(node.start, declaration.start, needsValue ? "module.exports=" : " ");
    } else {
      this.#text.update(node.start, node.end, node.type === "ImportDeclaration" ? requires(node) : ";");
    }
  }
}

/**
 * The `list` of `list.includes` or `new Set(list)`. Only a name or a path is taken, since `?.` must stay in one piece.
 * @param {AnyNode} node
 */
function scannedBy(node) {
  const nameOf = (/** @type {AnyNode} */ part) => (part.type === "Identifier" ? part.name : "");
  let list;
  if (node.type === "NewExpression" && nameOf(node.callee) === "Set") list = node.arguments[0];
  if (node.type === "MemberExpression" && SCANS.includes(nameOf(node.property))) list = node.object;
  return list && isPath(list) ? list : undefined;
}

/**
 * @param {AnyNode} node
 * @returns {boolean}
 */
function isPath(node) {
  if (node.type === "MemberExpression") return !node.optional && isPath(node.object);
  return node.type === "Identifier" || node.type === "ThisExpression";
}

/** @param {ImportDeclaration} node */
function requires({ specifiers, source }) {
  const lines = specifiers.map((part) => {
    const member = part.type === "ImportSpecifier" && part.imported.type === "Identifier" ? part.imported.name : "";
    return `const ${part.local.name}=require(${source.raw})${member && `.${member}`};`;
  });
  return lines.join("") || ";";
}
