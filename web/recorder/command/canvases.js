// What can be said of a page's canvases: where each is, what it is called, and which draw without WebGL.
import { overhear } from "../overhear.js";

/** @typedef {import("../context.js").GL} GL */
/** @typedef {"webgpu" | "worker" | "refused" | "2d"} OtherUse */

/** Libraries try WebGL out on canvases that are smaller than this, and that they never show. */
const SMALLEST_HIDDEN_SIDE = 64;

/** @type {WeakMap<object, HTMLCanvasElement>} */
const elementOfOffscreen = new WeakMap();
/** The canvases that gave up their control, and that have no context in this thread. @type {Set<object>} */
const handedOver = new Set();
/** @type {Set<OtherUse>} */
const uses = new Set();

/** @param {object} canvas @param {any[]} values @param {unknown} context */
function noteContext(canvas, [kind], context) {
  handedOver.delete(canvas);
  if (kind === "2d" || kind === "webgpu") uses.add(kind);
  else if (kind === "bitmaprenderer") uses.add("worker");
  else if (!context && /webgl/.test(kind)) uses.add("refused");
}

export function followCanvases() {
  overhear(HTMLCanvasElement.prototype, "getContext", noteContext);
  overhear(OffscreenCanvas.prototype, "getContext", noteContext);
  overhear(HTMLCanvasElement.prototype, "transferControlToOffscreen", (element, _, offscreen) => {
    elementOfOffscreen.set(offscreen, element);
    handedOver.add(offscreen);
  });
  overhear(/** @type {any} */ (window).GPU?.prototype ?? {}, "requestAdapter", () => uses.add("webgpu"));
}

/** @returns {OtherUse[]} */
export const otherUses = () => (handedOver.size > 0 ? [...uses, "worker"] : [...uses]);

/** @param {GL} gl */
export const elementOf = ({ canvas }) => (canvas instanceof Element ? canvas : elementOfOffscreen.get(canvas));

/** @param {GL} gl @param {boolean} hasDrawn */
export function isSelfTest(gl, hasDrawn) {
  if (elementOf(gl)?.isConnected) return false;
  return !hasDrawn || Math.max(gl.canvas.width, gl.canvas.height) < SMALLEST_HIDDEN_SIDE;
}

/** Such as "#view, 640x480". @param {GL} gl */
export function labelOf(gl) {
  const element = elementOf(gl);
  const name = element?.id ? `#${element.id}` : element?.classList[0] ? `.${element.classList[0]}` : "";
  const size = `${gl.canvas.width}x${gl.canvas.height}`;
  return [name, size, element?.isConnected ? "" : "offscreen"].filter(Boolean).join(", ");
}

/** The selector may name the canvas, or what holds it. @param {GL} gl @param {string} selector */
export function matches(gl, selector) {
  try {
    return Boolean(elementOf(gl)?.closest(selector));
  } catch {
    return false; // What is no selector matches nothing.
  }
}

/** The element's index among its siblings, after those of its ancestors. @param {Node} node @returns {number[]} */
export function placeOf(node) {
  if (node instanceof ShadowRoot) return [...placeOf(node.host), -1];
  const parent = node.parentNode;
  return parent ? [...placeOf(parent), Array.prototype.indexOf.call(parent.childNodes, node)] : [];
}
