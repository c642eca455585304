// The recorder's own targets, into which it repeats the page's draws.
import { withTexture } from "./bindings.js";
import { boxOfSize } from "./box.js";
import { THINNED_SIDE } from "./capture.js";
import { newColors } from "./colors.js";
import { isWebgl2 } from "./context.js";
import { floatReadType, HALF_FLOAT_OES, readColors } from "./pictures.js";
import { applyBlending } from "./state.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./box.js").Box} Box */
/** @typedef {"red" | "bytes" | "halves"} ColorFormat */
/** @typedef {"fixed" | "float"} DepthFormat each with a stencil buffer */

/**
 * @typedef {object} ScratchTarget
 * @property {WebGLFramebuffer} framebuffer
 * @property {WebGLTexture | null} color
 * @property {WebGLTexture | null} depth
 * @property {number} readType
 * @property {import("./colors.js").Colors} [pixels] the memory that it is read into
 */

/** @typedef {{ source: number, destination: number, equation: number }} Blend */

const UNSIGNED_INT_24_8 = 0x84fa;

/** Switches on what the recorder cannot do without, and says whether the browser has it. @param {GL} gl */
export const canReadFragments = (gl) =>
  isWebgl2(gl) || Boolean(gl.getExtension("OES_vertex_array_object") && gl.getExtension("WEBGL_depth_texture"));

/** @param {GL} gl @param {ColorFormat | DepthFormat} format @param {Box} size */
function allocateBoundTexture(gl, format, { width, height }) {
  if (format === "halves") {
    const names = isWebgl2(gl) ? ["EXT_color_buffer_float"] : ["OES_texture_half_float"];
    for (const name of [...names, "EXT_color_buffer_half_float"]) gl.getExtension(name);
  }
  if (isWebgl2(gl)) {
    const colors = { red: gl.R8, bytes: gl.RGBA8, halves: gl.RGBA16F };
    const sized = { ...colors, fixed: gl.DEPTH24_STENCIL8, float: gl.DEPTH32F_STENCIL8 }[format];
    gl.texStorage2D(gl.TEXTURE_2D, 1, sized, width, height);
  } else if (format === "fixed") {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_STENCIL, width, height, 0, gl.DEPTH_STENCIL, UNSIGNED_INT_24_8, null);
  } else {
    const type = format === "halves" ? HALF_FLOAT_OES : gl.UNSIGNED_BYTE;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, type, null);
  }
}

/** The parameters with which any texture that has an image can be read, texel by texel. @param {GL} gl */
export const plainParameters = (gl) => [
  [gl.TEXTURE_MIN_FILTER, gl.NEAREST],
  [gl.TEXTURE_MAG_FILTER, gl.NEAREST],
  [gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE],
  [gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE],
];

export class Scratch {
  /** @type {Map<string, ScratchTarget>} */
  targets = new Map();
  /** All of the targets have this size. */
  whole = boxOfSize({ width: THINNED_SIDE, height: THINNED_SIDE });

  /** @param {GL} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /**
   * The targets only ever grow, so passes of several sizes share them.
   * @param {{ width: number, height: number }} size
   */
  reserve({ width, height }) {
    if (width <= this.whole.width && height <= this.whole.height) return;
    this.free();
    this.whole = boxOfSize({
      width: Math.max(4 * Math.ceil(width / 4), this.whole.width), // The counter reads whole words.
      height: Math.max(height, this.whole.height),
    });
  }

  /** @param {ColorFormat | DepthFormat} format @param {number} point */
  attachTexture(format, point) {
    const { gl } = this;
    const texture = gl.createTexture();
    withTexture(gl, 0, { texture }, () => {
      allocateBoundTexture(gl, format, this.whole);
      for (const [name, value] of plainParameters(gl)) gl.texParameteri(gl.TEXTURE_2D, name, value);
    });
    gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, texture, 0);
    return texture;
  }

  /**
   * The target for this use, which is made when it is first needed.
   * @param {string} use @param {ColorFormat | null} color @param {DepthFormat | null} depth
   */
  target(use, color, depth) {
    const { gl } = this;
    const key = `${use} ${color} ${depth}`;
    let target = this.targets.get(key);
    if (target) return target;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    target = {
      framebuffer,
      color: color && this.attachTexture(color, gl.COLOR_ATTACHMENT0),
      depth: depth && this.attachTexture(depth, gl.DEPTH_STENCIL_ATTACHMENT),
      readType: color === "halves" ? floatReadType(gl) : gl.UNSIGNED_BYTE,
    };
    this.targets.set(key, target);
    return target;
  }

  /**
   * Aims at a box of the target, and lets every fragment through unchanged.
   * @param {ScratchTarget} target @param {Box} box
   */
  begin(target, box) {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(box.x, box.y, box.width, box.height);
    for (const capability of [gl.DITHER, gl.DEPTH_TEST, gl.STENCIL_TEST]) gl.disable(capability);
    this.setColorWrites(true);
  }

  /** @param {boolean} writes @param {Blend} [blend] */
  setColorWrites(writes, blend) {
    const { gl } = this;
    const { source, destination, equation } = blend ?? { source: gl.ONE, destination: gl.ZERO, equation: gl.FUNC_ADD };
    applyBlending(gl, {
      blend: Boolean(blend),
      factors: [source, destination, source, destination],
      equations: [equation, equation],
      colorMask: [writes, writes, writes, writes],
    });
  }

  clearToWhite() {
    this.gl.clearColor(1, 1, 1, 1);
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  /** From now on, the stencil buffer counts each pixel's fragments. @param {number} depth to clear to */
  startStencilCount(depth = 1) {
    const { gl } = this;
    gl.depthMask(true);
    gl.stencilMask(0xff);
    gl.clearDepth(depth);
    gl.clearStencil(0);
    gl.clear(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT); // Clearing half of a packed buffer is slow.
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.ALWAYS, 0, 0xff);
    gl.stencilOp(gl.INCR, gl.INCR, gl.INCR);
  }

  /** The colours last until this target is read again. @param {ScratchTarget} target @param {Box} box */
  read(target, box) {
    const { gl } = this;
    target.pixels ??= newColors(this.whole.width * this.whole.height, target.readType !== gl.UNSIGNED_BYTE);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    return readColors(gl, box, target.readType, target.pixels.subarray(0, 4 * box.width * box.height));
  }

  free() {
    for (const { framebuffer, color, depth } of this.targets.values()) {
      this.gl.deleteFramebuffer(framebuffer);
      this.gl.deleteTexture(color);
      this.gl.deleteTexture(depth);
    }
    this.targets.clear();
  }
}
