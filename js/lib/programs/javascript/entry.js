// Finds what to call in a program that defines a solver and does not run it.
/** @import { AnyNode } from "acorn" */
/** @import { Place } from "./syntax.js" */
import { assignedNames, calls, functionName, isFunction, SIZE_NAME } from "./syntax.js";

const JUDGES_NAMES = ["solveNQueens", "totalNQueens"];

/** @param {AnyNode} node */
const required = (node) => (isFunction(node) ? node.params.filter(({ type }) => type === "Identifier").length : 0);

/** @param {Place} place */
function takesSize(place) {
  const { node } = place;
  if (!isFunction(node) || node.params.length === 0) return false;
  if (JUDGES_NAMES.includes(functionName(place) ?? "")) return true;
  return required(node) <= 1 && SIZE_NAME.test(assignedNames(node.params[0])[0] ?? "");
}

/**
 * An expression with `{}` in the place of n, such as `solveNQueens({})`.
 * @param {Place[]} places
 * @param {string} source
 */
export function findEntry(places, source) {
  const functions = places.filter((place) => functionName(place));

  /** @param {Place} place */
  function entryOf(place) {
    const name = functionName(place) ?? "";
    const [parent, , owner] = place.above;
    if (place.above.some(isFunction) || name === "constructor") return undefined;
    if (owner?.type === "ClassDeclaration") {
      const maker = functions.find((other) => other.above[2] === owner && functionName(other) === "constructor");
      if (takesSize(place) && Reflect.get(parent, "static")) return `${owner.id?.name}.${name}({})`;
      if (takesSize(place) && !(maker && required(maker.node))) return `new ${owner.id?.name}().${name}({})`;
      const isSolver = maker && takesSize(maker) && name.startsWith("solve") && required(place.node) === 0;
      return isSolver ? `new ${owner.id?.name}({}).${name}()` : undefined;
    }
    if (!takesSize(place) || parent.type === "Property") return undefined;
    return `${parent.type === "AssignmentExpression" ? source.slice(parent.left.start, parent.left.end) : name}({})`;
  }

  /** @param {Place} place */
  function isHelper(place) {
    const name = functionName(place) ?? "";
    const isOther = (/** @type {Place} */ other) => functionName(other) !== name && !other.above.includes(place.node);
    return functions.some((other) => isOther(other) && calls(other.node, name));
  }

  const candidates = functions.filter(entryOf);
  const named = candidates.find((place) => JUDGES_NAMES.includes(functionName(place) ?? ""));
  // A function that makes an empty board takes n too, but it is not what other code leaves uncalled.
  const best = named ?? candidates.find((place) => !isHelper(place));
  return best && entryOf(best);
}
