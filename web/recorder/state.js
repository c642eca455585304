// The state that a draw meets. The capture keeps most of it, and the recorder puts it back after its own drawing.
import { extensionInUse, isWebgl2, setEnabled } from "./context.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {ReturnType<typeof readStencilFace>} StencilFace */
/** @typedef {{ [Name in keyof typeof FIELDS]: ReturnType<(typeof FIELDS)[Name]["read"]> }} State */

const CLIP_DISTANCES = 8;

/** @template T @param {RegExp} setters the calls that change it @param {(gl: GL) => T} read */
const field = (setters, read) => ({ setters, read });

/** @param {GL} gl @param {number[]} names @returns {number[]} */
const numbers = (gl, ...names) => names.map((name) => gl.getParameter(name));

/** @param {GL} gl @param {number} name @returns {number[]} */
const vector = (gl, name) => [...gl.getParameter(name)];

/** @param {GL} gl @param {number} name */
function box(gl, name) {
  const [x, y, width, height] = vector(gl, name);
  return { x, y, width, height };
}

/** @param {any} gl @param {"STENCIL" | "STENCIL_BACK"} prefix */
function readStencilFace(gl, prefix) {
  /** @param {string} name @returns {number} */
  const get = (name) => gl.getParameter(gl[`${prefix}_${name}`]);
  return {
    func: get("FUNC"),
    reference: get("REF"),
    valueMask: get("VALUE_MASK"),
    writeMask: get("WRITEMASK"),
    onFail: get("FAIL"),
    onDepthFail: get("PASS_DEPTH_FAIL"),
    onPass: get("PASS_DEPTH_PASS"),
  };
}

/** @param {GL} gl */
function readPolygonOffset(gl) {
  const [factor, units] = numbers(gl, gl.POLYGON_OFFSET_FACTOR, gl.POLYGON_OFFSET_UNITS);
  const clamping = extensionInUse(gl, "EXT_polygon_offset_clamp");
  return { factor, units, clamp: clamping ? Number(gl.getParameter(clamping.POLYGON_OFFSET_CLAMP_EXT)) : 0 };
}

/** The capabilities of those clip distances that are on. @param {GL} gl @returns {number[]} */
function readClipDistances(gl) {
  const extension = extensionInUse(gl, "WEBGL_clip_cull_distance");
  if (!extension) return [];
  const all = Array.from({ length: CLIP_DISTANCES }, (_, i) => extension.CLIP_DISTANCE0_WEBGL + i);
  return all.filter((capability) => gl.isEnabled(capability));
}

/** The origin and the depth mode, if the page can change them. @param {GL} gl */
function readClipControl(gl) {
  const extension = extensionInUse(gl, "EXT_clip_control");
  return extension ? numbers(gl, extension.CLIP_ORIGIN_EXT, extension.CLIP_DEPTH_MODE_EXT) : null;
}

/** @param {GL} gl */
function readDrawsOutlines(gl) {
  const extension = extensionInUse(gl, "WEBGL_polygon_mode");
  return Boolean(extension) && gl.getParameter(extension.POLYGON_MODE_WEBGL) === extension.LINE_WEBGL;
}

/** @param {GL} gl */
function readUnderQuery(gl) {
  const targets = isWebgl2(gl) ? [gl.ANY_SAMPLES_PASSED, gl.ANY_SAMPLES_PASSED_CONSERVATIVE] : [];
  return targets.some((target) => gl.getQuery(target, gl.CURRENT_QUERY));
}

/** @param {GL} gl @returns {boolean} */
const readFeedsBack = (gl) =>
  isWebgl2(gl) && gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) && !gl.getParameter(gl.TRANSFORM_FEEDBACK_PAUSED);

const SWITCHES = /^(enable|disable)(iOES)?$/;

/** Where each draw buffer has blend state of its own, these give that of the first. */
const FIELDS = {
  blend: field(SWITCHES, (gl) => gl.isEnabled(gl.BLEND)),
  depthTest: field(SWITCHES, (gl) => gl.isEnabled(gl.DEPTH_TEST)),
  stencilTest: field(SWITCHES, (gl) => gl.isEnabled(gl.STENCIL_TEST)),
  cull: field(SWITCHES, (gl) => gl.isEnabled(gl.CULL_FACE)),
  scissor: field(SWITCHES, (gl) => gl.isEnabled(gl.SCISSOR_TEST)),
  dither: field(SWITCHES, (gl) => gl.isEnabled(gl.DITHER)),
  coverage: field(SWITCHES, (gl) => gl.isEnabled(gl.SAMPLE_ALPHA_TO_COVERAGE)),
  offsetsPolygons: field(SWITCHES, (gl) => gl.isEnabled(gl.POLYGON_OFFSET_FILL)),
  discardsAll: field(SWITCHES, (gl) => isWebgl2(gl) && gl.isEnabled(gl.RASTERIZER_DISCARD)),
  clipDistances: field(SWITCHES, readClipDistances),
  factors: field(/^blendFunc/, (gl) =>
    numbers(gl, gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA),
  ),
  equations: field(/^blendEquation/, (gl) => numbers(gl, gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA)),
  blendColor: field(/^blendColor/, (gl) => vector(gl, gl.BLEND_COLOR)),
  colorMask: field(/^colorMask/, (gl) => vector(gl, gl.COLOR_WRITEMASK).map(Boolean)),
  depthMask: field(/^depthMask/, (gl) => Boolean(gl.getParameter(gl.DEPTH_WRITEMASK))),
  depthFunc: field(/^depthFunc/, (gl) => Number(gl.getParameter(gl.DEPTH_FUNC))),
  cullFace: field(/^cullFace/, (gl) => Number(gl.getParameter(gl.CULL_FACE_MODE))),
  frontStencil: field(/^stencil/, (gl) => readStencilFace(gl, "STENCIL")),
  backStencil: field(/^stencil/, (gl) => readStencilFace(gl, "STENCIL_BACK")),
  scissorBox: field(/^scissor/, (gl) => box(gl, gl.SCISSOR_BOX)),
  viewport: field(/^viewport/, (gl) => box(gl, gl.VIEWPORT)),
  clearColor: field(/^clearColor/, (gl) => vector(gl, gl.COLOR_CLEAR_VALUE)),
  clearDepth: field(/^clearDepth/, (gl) => Number(gl.getParameter(gl.DEPTH_CLEAR_VALUE))),
  clearStencil: field(/^clearStencil/, (gl) => Number(gl.getParameter(gl.STENCIL_CLEAR_VALUE))),
  polygonOffset: field(/^polygonOffset/, readPolygonOffset),
  clipControl: field(/^clipControl/, readClipControl),
  drawsOutlines: field(/^polygonMode/, readDrawsOutlines),
  underQuery: field(/^(begin|end|delete)Query$/, readUnderQuery),
  feedsBack: field(/TransformFeedback$/, readFeedsBack),
};

/** Most questions are a round trip to the GPU's process, so each answer is kept until a call may change it. */
export class StateCache {
  /** @type {Record<string, unknown>} */
  known = {};
  stale = new Set(Object.entries(FIELDS));
  fields = [...this.stale];

  /** @param {GL} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /** @param {string} name of a call that the page has made */
  noteCall(name) {
    for (const entry of this.fields) {
      const [, { setters }] = entry;
      if (setters.test(name)) this.stale.add(entry);
    }
  }

  /** Later calls do not change the object that this gives. */
  get current() {
    if (this.stale.size > 0) this.known = { ...this.known };
    for (const [name, { read }] of this.stale) this.known[name] = read(this.gl);
    this.stale.clear();
    return /** @type {State} */ (this.known);
  }
}

/**
 * The plain calls would overwrite the state of every draw buffer, so this sets only the first one's where it can.
 * @param {GL} gl @param {Pick<State, "blend" | "factors" | "equations" | "colorMask">} state
 */
export function applyBlending(gl, { blend, factors, equations, colorMask }) {
  const indexed = extensionInUse(gl, "OES_draw_buffers_indexed");
  if (indexed) {
    if (blend) indexed.enableiOES(gl.BLEND, 0);
    else indexed.disableiOES(gl.BLEND, 0);
    indexed.blendFuncSeparateiOES(0, ...factors);
    indexed.blendEquationSeparateiOES(0, ...equations);
    indexed.colorMaskiOES(0, ...colorMask);
  } else {
    setEnabled(gl, gl.BLEND, blend);
    gl.blendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    gl.blendEquationSeparate(equations[0], equations[1]);
    gl.colorMask(colorMask[0], colorMask[1], colorMask[2], colorMask[3]);
  }
}

/** @param {GL} gl @param {State["polygonOffset"]} offset */
export function applyPolygonOffset(gl, { factor, units, clamp }) {
  if (clamp) extensionInUse(gl, "EXT_polygon_offset_clamp").polygonOffsetClampEXT(factor, units, clamp);
  else gl.polygonOffset(factor, units);
}

/** @param {GL} gl @param {number} side @param {StencilFace} face */
function applyStencilFace(gl, side, face) {
  gl.stencilFuncSeparate(side, face.func, face.reference, face.valueMask);
  gl.stencilOpSeparate(side, face.onFail, face.onDepthFail, face.onPass);
  gl.stencilMaskSeparate(side, face.writeMask);
}

/** Puts back what the recorder changes to read a draw's fragments. @param {GL} gl @param {State} state */
export function restoreState(gl, state) {
  const { blendColor, clearColor, scissorBox } = state;
  applyBlending(gl, state);
  gl.blendColor(blendColor[0], blendColor[1], blendColor[2], blendColor[3]);
  setEnabled(gl, gl.DITHER, state.dither);
  setEnabled(gl, gl.DEPTH_TEST, state.depthTest);
  gl.depthMask(state.depthMask);
  gl.depthFunc(state.depthFunc);
  applyPolygonOffset(gl, state.polygonOffset);
  setEnabled(gl, gl.STENCIL_TEST, state.stencilTest);
  applyStencilFace(gl, gl.FRONT, state.frontStencil);
  applyStencilFace(gl, gl.BACK, state.backStencil);
  setEnabled(gl, gl.SCISSOR_TEST, state.scissor);
  gl.scissor(scissorBox.x, scissorBox.y, scissorBox.width, scissorBox.height);
  gl.clearColor(clearColor[0], clearColor[1], clearColor[2], clearColor[3]);
  gl.clearDepth(state.clearDepth);
  gl.clearStencil(state.clearStencil);
}
