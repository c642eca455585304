// Reads what a target's colour buffer holds.
import { keepingFramebuffers } from "./bindings.js";
import { boxOfSize } from "./box.js";
import { COLOR_KIND, THINNED_SIDE } from "./capture.js";
import { newColors, toHalf } from "./colors.js";
import { isWebgl2, setEnabled } from "./context.js";
import { dropOwnErrors } from "./errors.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./capture.js").Picture} Picture */
/** @typedef {import("./target.js").Target} Target */

export const HALF_FLOAT_OES = 0x8d61;

/** The type in which to read the bound buffer of floats. Only FLOAT is sure to be allowed. @param {GL} gl */
export function floatReadType(gl) {
  const type = gl.getParameter(gl.IMPLEMENTATION_COLOR_READ_TYPE);
  const offersHalves = type === gl.HALF_FLOAT || type === HALF_FLOAT_OES;
  return offersHalves && gl.getParameter(gl.IMPLEMENTATION_COLOR_READ_FORMAT) === gl.RGBA ? type : gl.FLOAT;
}

/**
 * Reads from the bound framebuffer.
 * @param {GL} gl @param {import("./box.js").Box} box @param {number} type
 * @param {import("./colors.js").Colors} colors which are halves unless the type is UNSIGNED_BYTE
 */
export function readColors(gl, { x, y, width, height }, type, colors) {
  if (type === gl.FLOAT) {
    const floats = new Float32Array(4 * width * height);
    gl.readPixels(x, y, width, height, gl.RGBA, type, floats);
    for (let i = 0; i < floats.length; i++) colors[i] = toHalf(floats[i]);
  } else {
    gl.readPixels(x, y, width, height, gl.RGBA, type, colors);
  }
  return colors;
}

/** @param {GL} gl @param {Target} target */
function readBoundColors(gl, target) {
  const floats = target.colorKind === COLOR_KIND.float;
  const type = floats ? floatReadType(gl) : gl.UNSIGNED_BYTE;
  return readColors(gl, boxOfSize(target), type, newColors(target.width * target.height, floats));
}

/** A multisampled buffer cannot be read until it is copied to a plain one. @param {GL} gl @param {Target} target */
function readResolvedColors(gl, target) {
  const { width, height } = target;
  const pagesRenderbuffer = gl.getParameter(gl.RENDERBUFFER_BINDING);
  const renderbuffer = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
  gl.renderbufferStorage(gl.RENDERBUFFER, target.colorFormat || gl.RGBA8, width, height);
  gl.bindRenderbuffer(gl.RENDERBUFFER, pagesRenderbuffer);

  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, renderbuffer);
  const scissor = gl.isEnabled(gl.SCISSOR_TEST);
  gl.disable(gl.SCISSOR_TEST);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  setEnabled(gl, gl.SCISSOR_TEST, scissor);

  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  const colors = readBoundColors(gl, target);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteRenderbuffer(renderbuffer);
  return colors;
}

/** @param {GL} gl @param {Target} target */
function readFirstColorBuffer(gl, target) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
  if (!isWebgl2(gl)) return readBoundColors(gl, target);
  const pagesReadBuffer = gl.getParameter(gl.READ_BUFFER);
  gl.readBuffer(target.framebuffer ? gl.COLOR_ATTACHMENT0 : gl.BACK);
  const needsResolving = target.framebuffer && target.samples > 0;
  const colors = needsResolving ? readResolvedColors(gl, target) : readBoundColors(gl, target);
  gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
  gl.readBuffer(pagesReadBuffer);
  return colors;
}

/** Gives null if the target has no colours that can be read. @param {GL} gl @param {Target} target */
export function readPicture(gl, target) {
  if (target.colorKind === COLOR_KIND.none || target.colorKind === COLOR_KIND.integer || target.isLayered) return null;
  const colors = keepingFramebuffers(gl, () => readFirstColorBuffer(gl, target));
  return dropOwnErrors(gl) ? null : { width: target.width, height: target.height, colors };
}

/** @param {{ width: number, height: number }} size */
export function thinnedSize({ width, height }) {
  const step = Math.ceil(Math.max(width, height) / THINNED_SIDE);
  return { width: Math.ceil(width / step), height: Math.ceil(height / step) };
}

/** Keeps evenly spaced pixels, and mixes none. @param {Picture} picture @returns {Picture} */
export function thin(picture) {
  const { width, height } = thinnedSize(picture);
  const colors = newColors(width * height, picture.colors instanceof Uint16Array);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * picture.height) / height);
    for (let x = 0; x < width; x++) {
      const from = 4 * (row * picture.width + Math.floor(((x + 0.5) * picture.width) / width));
      const to = 4 * (y * width + x);
      for (let channel = 0; channel < 4; channel++) colors[to + channel] = picture.colors[from + channel];
    }
  }
  return { width, height, colors };
}
