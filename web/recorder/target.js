// The target that a page is drawing into: what it is, and what it holds.
import { PASS } from "./capture-file.js";
import { isWebgl2, readBindings, restoreBindings, setEnabled } from "./state.js";

/** @typedef {import("./state.js").GL} GL */
/** @typedef {import("./capture-file.js").Pass} Pass */

/** @param {GL} gl @param {number} attachment @param {number} name */
function ofAttachment(gl, attachment, name) {
  /** @param {number} parameter */
  const get = (parameter) => gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, attachment, parameter);
  return get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) ? get(name) : null;
}

/** @param {GL} gl @param {number} attachment @param {number} name @returns {number | undefined} */
function ofRenderbuffer(gl, attachment, name) {
  const object = ofAttachment(gl, attachment, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
  if (!(object instanceof WebGLRenderbuffer)) return undefined;
  const bound = gl.getParameter(gl.RENDERBUFFER_BINDING);
  gl.bindRenderbuffer(gl.RENDERBUFFER, object);
  const value = gl.getRenderbufferParameter(gl.RENDERBUFFER, name);
  gl.bindRenderbuffer(gl.RENDERBUFFER, bound);
  return value;
}

/** Over black, alpha under 1 changes nothing. @param {Element | null} element @returns {boolean} */
function liesOnBlack(element) {
  if (!element) return false;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== "none") return false;
  return backgroundColor === "rgba(0, 0, 0, 0)" ? liesOnBlack(element.parentElement) : backgroundColor === "rgb(0, 0, 0)";
}

/** @param {GL} gl */
function canvasTraits(gl) {
  const kept = gl.getContextAttributes()?.preserveDrawingBuffer;
  const shows = gl.canvas instanceof Element && !liesOnBlack(gl.canvas);
  return (kept ? PASS.keepsColor : PASS.startsCleared) | (shows ? PASS.pageShows : 0);
}

/** @param {GL} gl */
function offscreenTraits(gl) {
  const floats = isWebgl2(gl)
    ? ofAttachment(gl, gl.COLOR_ATTACHMENT0, gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) === gl.FLOAT
    : gl.getParameter(gl.RED_BITS) > 8;
  const srgb = isWebgl2(gl) && ofAttachment(gl, gl.COLOR_ATTACHMENT0, gl.FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) === gl.SRGB;
  return PASS.isOffscreen | (floats ? PASS.holdsFloats : 0) | (srgb ? PASS.holdsSrgb : 0);
}

/** An empty pass for the bound framebuffer. @param {GL} gl @returns {Pass} */
export function boundTarget(gl) {
  const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
  /** A texture cannot be asked for its size, so without a renderbuffer the viewport tells it. @param {number} name */
  const side = (name) => ofRenderbuffer(gl, gl.COLOR_ATTACHMENT0, name) ?? ofRenderbuffer(gl, gl.DEPTH_ATTACHMENT, name);
  return {
    framebuffer,
    width: Math.max(1, framebuffer ? (side(gl.RENDERBUFFER_WIDTH) ?? x + width) : gl.drawingBufferWidth),
    height: Math.max(1, framebuffer ? (side(gl.RENDERBUFFER_HEIGHT) ?? y + height) : gl.drawingBufferHeight),
    depthBits: gl.getParameter(gl.DEPTH_BITS),
    subpixelBits: gl.getParameter(gl.SUBPIXEL_BITS),
    samples: gl.getParameter(gl.SAMPLES),
    traits: (framebuffer ? offscreenTraits(gl) : canvasTraits(gl)) | (gl.getParameter(gl.ALPHA_BITS) ? PASS.hasAlpha : 0),
    events: [],
  };
}

/** @param {GL} gl @param {Pass} pass */
function resolve(gl, { framebuffer, width, height }) {
  const format = ofRenderbuffer(gl, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER_INTERNAL_FORMAT) ?? gl.RGBA8;
  const resolved = gl.createFramebuffer(), storage = gl.createRenderbuffer(), scissor = gl.isEnabled(gl.SCISSOR_TEST);
  gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
  gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
  gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.disable(gl.SCISSOR_TEST);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  setEnabled(gl, gl.SCISSOR_TEST, scissor);
  gl.bindFramebuffer(gl.FRAMEBUFFER, resolved);
  return () => (gl.deleteFramebuffer(resolved), gl.deleteRenderbuffer(storage));
}

/** What the bound framebuffer holds, or undefined if that cannot be read. @param {GL} gl @param {Pass} pass */
export function readBoundTarget(gl, pass) {
  const bindings = readBindings(gl);
  gl.bindFramebuffer(gl.FRAMEBUFFER, pass.framebuffer);
  const release = pass.framebuffer && pass.samples > 1 && isWebgl2(gl) ? resolve(gl, pass) : null;
  const floats = pass.traits & PASS.holdsFloats;
  const pixels = new (floats ? Float32Array : Uint8Array)(4 * pass.width * pass.height);
  gl.getError();
  gl.readPixels(0, 0, pass.width, pass.height, gl.RGBA, floats ? gl.FLOAT : gl.UNSIGNED_BYTE, pixels);
  const failed = gl.getError();
  restoreBindings(gl, bindings);
  release?.();
  if (failed) return undefined;
  return pixels instanceof Uint8Array ? pixels : new Uint8Array(new Uint8ClampedArray(pixels.map((value) => 255 * value)).buffer);
}
