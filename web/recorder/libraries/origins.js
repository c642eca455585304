// The lines of the user's code that added each mesh to its scene.
import { callersIn, takeStack } from "../callers.js";

/** A mesh is often added by a helper function, whose caller says more. */
const MOST_CALLERS = 3;

/** @type {WeakMap<object, Error>} */
const stacks = new WeakMap();

/** @param {unknown} mesh that is being added just now */
export function noteOrigin(mesh) {
  if (mesh && typeof mesh === "object") stacks.set(mesh, takeStack());
}

/** A mesh that a library's loader made has no such lines, so it takes those of an ancestor. @param {any} mesh */
export function originOf(mesh) {
  for (let node = mesh; node; node = node.parent) {
    const stack = stacks.get(node);
    const callers = stack ? callersIn(stack, MOST_CALLERS) : [];
    if (callers.length > 0) return callers.join(" < ");
  }
  return "";
}
