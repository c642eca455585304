// Saves what a page has bound, so that the recorder can bind its own.
import { isWebgl2 } from "./context.js";
import { overhear } from "./overhear.js";
import { switchProgram } from "./programs.js";

/** @typedef {import("./context.js").GL} GL */

const VERTEX_ARRAY_BINDING = 0x85b5;

/** @type {WeakMap<GL, { name: number, value: number, plain: number }[]>} */
const packings = new WeakMap();

/** @param {any} prototype of a context */
export const overhearPacking = (prototype) => overhear(prototype, "pixelStorei", (gl) => packings.delete(gl));

/** The settings that would change what readPixels gives. Asking is slow, so the answer is kept. @param {GL} gl */
function unusualPacking(gl) {
  const known = packings.get(gl);
  if (known) return known;
  const newer = isWebgl2(gl) ? [gl.PACK_ROW_LENGTH, gl.PACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS] : [];
  const unusual = [gl.PACK_ALIGNMENT, ...newer]
    .map((name) => ({ name, value: gl.getParameter(name), plain: name === gl.PACK_ALIGNMENT ? 4 : 0 }))
    .filter(({ value, plain }) => value !== plain);
  packings.set(gl, unusual);
  return unusual;
}

/** @param {GL} gl @param {WebGLVertexArrayObject | null} array */
export function bindVertexArray(gl, array) {
  if (isWebgl2(gl)) gl.bindVertexArray(array);
  else gl.getExtension("OES_vertex_array_object")?.bindVertexArrayOES(array);
}

/**
 * Runs work that may bind framebuffers, and gives it a readPixels that has its plain meaning.
 * @template T @param {GL} gl @param {() => T} work
 */
export function keepingFramebuffers(gl, work) {
  const newer = isWebgl2(gl);
  const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  const readFramebuffer = newer && gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  const packBuffer = newer && gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
  const packing = unusualPacking(gl);

  for (const { name, plain } of packing) gl.pixelStorei(name, plain);
  if (packBuffer) gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  try {
    return work();
  } finally {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (newer) gl.bindFramebuffer(gl.READ_FRAMEBUFFER, readFramebuffer);
    if (packBuffer) gl.bindBuffer(gl.PIXEL_PACK_BUFFER, packBuffer);
    for (const { name, value } of packing) gl.pixelStorei(name, value);
  }
}

/** Runs work that may change the program and its vertices. @template T @param {GL} gl @param {() => T} work */
export function keepingProgram(gl, work) {
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const vertexArray = gl.getParameter(VERTEX_ARRAY_BINDING);
  const arrayBuffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING);
  try {
    return work();
  } finally {
    switchProgram(gl, program);
    bindVertexArray(gl, vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, arrayBuffer);
  }
}

/** A 2D texture on a unit, and the sampler object that overrides its parameters. */
/** @typedef {{ texture: WebGLTexture | null, sampler?: WebGLSampler | null }} Sampled */

/** @param {GL} gl @param {number} unit @returns {Sampled} */
export function boundToUnit(gl, unit) {
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE);
  gl.activeTexture(gl.TEXTURE0 + unit);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const sampler = isWebgl2(gl) ? gl.getParameter(gl.SAMPLER_BINDING) : null;
  gl.activeTexture(activeUnit);
  return { texture, sampler };
}

/**
 * Runs work with this texture on this unit, which is then the active one.
 * @template T @param {GL} gl @param {number} unit @param {Sampled} sampled @param {() => T} work
 */
export function withTexture(gl, unit, sampled, work) {
  /** @param {Sampled} what */
  function bind({ texture, sampler = null }) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (isWebgl2(gl)) gl.bindSampler(unit, sampler);
  }

  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE);
  const pagesOwn = boundToUnit(gl, unit);
  bind(sampled);
  try {
    return work();
  } finally {
    bind(pagesOwn);
    gl.activeTexture(activeUnit);
  }
}
