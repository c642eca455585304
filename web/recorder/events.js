// Makes the events for clears and copies from the arguments of their calls.
import { boxOfEdges, boxOfSize, intersect } from "./box.js";
import { EVENT, EVENT_KIND } from "./capture.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./capture.js").Event} Event */
/** @typedef {import("./state.js").State} State */
/** @typedef {import("./target.js").Target} Target */

/** The part of the target that the scissor test leaves. @param {Target} target @param {State} state */
export const writableBox = (target, state) =>
  state.scissor ? intersect(boxOfSize(target), state.scissorBox) : boxOfSize(target);

/** WebGL always encodes what goes into an sRGB buffer. @param {Target} target */
export const encodingTrait = (target) => (target.isSrgb ? EVENT.encodesSrgb : 0);

/** @param {number} depth */
const clampDepth = (depth) => Math.min(Math.max(depth, 0), 1);

/**
 * A call of clearBuffer*, as the mask and the clear values with which clear would do the same.
 * @param {GL} gl @param {any[]} values
 * @returns {{ buffers: number } & Partial<State>}
 */
function asPlainClear(gl, [buffer, drawBuffer, ...rest]) {
  if (buffer === gl.DEPTH_STENCIL) {
    const [depth, stencil] = rest;
    const buffers = gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT;
    return { buffers, clearDepth: clampDepth(depth), clearStencil: stencil };
  }
  const [list, offset = 0] = rest;
  const given = Array.from(list, Number).slice(offset, offset + 4);
  if (buffer === gl.DEPTH) return { buffers: gl.DEPTH_BUFFER_BIT, clearDepth: clampDepth(given[0]) };
  if (buffer === gl.STENCIL) return { buffers: gl.STENCIL_BUFFER_BIT, clearStencil: given[0] };
  return { buffers: drawBuffer === 0 ? gl.COLOR_BUFFER_BIT : 0, clearColor: given };
}

/**
 * Gives null if the call clears nothing that the capture follows.
 * @param {GL} gl @param {Target} target @param {State} state @param {string} name @param {any[]} values
 * @returns {Event | null}
 */
export function clearEvent(gl, target, state, name, values) {
  const { buffers, ...clearValues } = name === "clear" ? { buffers: values[0] } : asPlainClear(gl, values);
  if (!buffers || state.discardsAll) return null;
  return {
    kind: EVENT_KIND.clear,
    buffers,
    box: writableBox(target, state),
    state: { ...state, ...clearValues },
    traits: encodingTrait(target),
  };
}

/**
 * @param {GL} gl @param {Target} target @param {State} state
 * @param {{ color: number, depth: number }} sources
 * @param {number[]} values of blitFramebuffer
 * @returns {Event}
 */
export function copyEvent(gl, target, state, sources, values) {
  const from = values.slice(0, 4).map(Math.trunc);
  const to = values.slice(4, 8).map(Math.trunc);
  const buffers = values[8];
  const [x0, y0, x1, y1] = to;
  const written = boxOfEdges(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
  const keepsPlaces = from.every((edge, i) => edge === to[i]);
  return {
    kind: EVENT_KIND.copy,
    buffers,
    box: intersect(written, writableBox(target, state)),
    state,
    traits: encodingTrait(target),
    sourceColor: buffers & gl.COLOR_BUFFER_BIT ? sources.color : 0,
    sourceDepth: buffers & (gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT) && keepsPlaces ? sources.depth : 0,
  };
}
