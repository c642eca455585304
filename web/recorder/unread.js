// Decides whether a draw's fragments are read. docs/capture-file.md has the rules, which both recorders follow.
import { COLOR_KIND, UNREAD } from "./capture.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./state.js").State} State */
/** @typedef {import("./target.js").Target} Target */

const VERTICES_OF_A_CUBE = 36;
const SIDE_OF_A_SHADOW_MAP = 1024;
const SHAPE_TOLERANCE = 0.02;

/** SRC1_COLOR, SRC1_ALPHA, and one minus each. */
const DUAL_SOURCE_FACTORS = [0x88f9, 0x8589, 0x88fa, 0x88fb];

/** @param {string} name of a draw call @param {any[]} values */
function isOneSmallInstance(name, values) {
  if (name.startsWith("multiDraw")) return false;
  if (name === "drawRangeElements") return values[3] <= VERTICES_OF_A_CUBE;
  const [vertices, instances] = name.includes("Arrays") ? [values[2], values[3]] : [values[1], values[4]];
  return vertices <= VERTICES_OF_A_CUBE && (!name.includes("Instanced") || instances <= 1);
}

/**
 * For a draw into buffers that no draw has been read into.
 * @param {GL} gl @param {Target} target @param {State} state @param {string} name @param {any[]} values
 */
export function onlyPrepares(gl, { framebuffer, width, height, colorKind, samples }, state, name, values) {
  if (!framebuffer) return false;
  if (colorKind === COLOR_KIND.integer) return true;
  const hasScreensSize = width === gl.drawingBufferWidth && height === gl.drawingBufferHeight;
  if (colorKind === COLOR_KIND.none && !hasScreensSize) return true;
  if (state.blend) return false;
  if (!state.depthTest && !state.stencilTest && isOneSmallInstance(name, values)) return true;
  if (samples > 1) return false; // a mirror may be multisampled, but a shadow map is not
  const shapeAgainstScreen = width / height / (gl.drawingBufferWidth / gl.drawingBufferHeight);
  return Math.max(width, height) >= SIDE_OF_A_SHADOW_MAP && Math.abs(shapeAgainstScreen - 1) > SHAPE_TOLERANCE;
}

/** What keeps the recorder from repeating a draw, or from following it. @param {Target} target @param {State} state */
export function obstacleToReading(target, state) {
  if (state.discardsAll) return UNREAD.no;
  if (state.underQuery) return UNREAD.underQuery;
  if (state.blend && state.factors.some((factor) => DUAL_SOURCE_FACTORS.includes(factor))) return UNREAD.dualSource;
  return target.isLayered ? UNREAD.layered : UNREAD.no;
}
