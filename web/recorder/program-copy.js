// Builds a changed copy of a page's program, which can stand in for it in a trial draw.
import { isWebgl2 } from "./context.js";
import { buildProgram, sourcesOf, switchProgram, uniformsOf } from "./programs.js";

/** @typedef {import("./context.js").GL} GL */

const MATRIX_SHAPES = ["2", "3", "4", "2x3", "2x4", "3x2", "3x4", "4x2", "4x3"];

/** @param {GL} gl @param {WebGLProgram} program @param {string} fragment the copy's fragment shader */
export function copyProgram(gl, program, fragment) {
  const attributes = new Map();
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES); index++) {
    const name = gl.getActiveAttrib(program, index)?.name;
    if (name && !name.startsWith("gl_")) attributes.set(name, gl.getAttribLocation(program, name));
  }
  return buildProgram(gl, { vertex: sourcesOf(program).vertex, fragment }, attributes);
}

/** @param {any} gl @param {import("./programs.js").Uniform} uniform @param {any} value as getUniform gives it */
function setUniform(gl, { type, location }, value) {
  const shape = MATRIX_SHAPES.find((size) => type === gl[`FLOAT_MAT${size}`]);
  if (shape) return gl[`uniformMatrix${shape}fv`](location, false, value);
  const list = Array.from(typeof value === "object" ? value : [value], Number);
  let letters = "i";
  if (type === gl.FLOAT || value instanceof Float32Array) letters = "f";
  if (type === gl.UNSIGNED_INT || value instanceof Uint32Array) letters = "ui";
  gl[`uniform${list.length}${letters}v`](location, list);
}

/**
 * Switches to the copy, and gives it the original's uniforms.
 * @param {GL} gl @param {WebGLProgram} copy @param {WebGLProgram} original
 */
export function standInFor(gl, copy, original) {
  switchProgram(gl, copy);
  for (const uniform of uniformsOf(gl, copy)) {
    const location = gl.getUniformLocation(original, uniform.name);
    if (location) setUniform(gl, uniform, gl.getUniform(original, location));
  }
  const blocks = isWebgl2(gl) ? gl.getProgramParameter(copy, gl.ACTIVE_UNIFORM_BLOCKS) : 0;
  for (let block = 0; block < blocks; block++) {
    const index = gl.getUniformBlockIndex(original, gl.getActiveUniformBlockName(copy, block) ?? "");
    if (index === gl.INVALID_INDEX) continue;
    gl.uniformBlockBinding(copy, block, gl.getActiveUniformBlockParameter(original, index, gl.UNIFORM_BLOCK_BINDING));
  }
}
