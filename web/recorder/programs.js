// What the recorder knows of a page's shader programs, and how it builds its own.
import { overhear } from "./overhear.js";
import { liveCode } from "./preprocessor.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {{ name: string, location: WebGLUniformLocation }} Sampler */

/**
 * @typedef {object} ProgramFacts
 * @property {boolean} isLinked
 * @property {boolean} mayDiscard
 * @property {Sampler[]} samplers those of 2D textures
 * @property {boolean} lacksColorOutput which the reader learns by trying
 */

/**
 * A page may detach or change its shaders after linking, so their text is noted then.
 * @type {WeakMap<WebGLProgram, { fragmentShader: string, facts?: ProgramFacts }>}
 */
const linked = new WeakMap();
/** The text of each. A shader that is deleted can be linked, but not asked. @type {WeakMap<WebGLShader, string>} */
const fragmentShaders = new WeakMap();

/** @param {GL} gl @param {WebGLProgram[]} values of linkProgram */
function onLink(gl, [program]) {
  const shader = gl.getAttachedShaders(program)?.find((attached) => fragmentShaders.has(attached));
  if (shader) linked.set(program, { fragmentShader: fragmentShaders.get(shader) ?? "" });
}

/**
 * A deleted program lives only while it is in use, so the recorder's own useProgram would destroy it. Its deletion
 * therefore waits for the page's next useProgram, which is when it would take effect anyway.
 * @param {any} prototype
 */
function postponeDeletions(prototype) {
  const realDelete = prototype.deleteProgram;
  /** @this {any} @param {WebGLProgram | null} program */
  function deleteProgram(program) {
    if (!program || program !== this.getParameter(this.CURRENT_PROGRAM)) return realDelete.call(this, program);
    this.useProgram = (/** @type {WebGLProgram | null} */ next) => {
      if (next === program) return;
      delete this.useProgram;
      this.useProgram(next);
      realDelete.call(this, program);
    };
  }
  prototype.deleteProgram = deleteProgram;
}

/** @param {any} prototype of a context */
export function overhearPrograms(prototype) {
  overhear(prototype, "createShader", (gl, [type], shader) => {
    if (shader && type === gl.FRAGMENT_SHADER) fragmentShaders.set(shader, "");
  });
  overhear(prototype, "shaderSource", (_, [shader, text]) => {
    if (fragmentShaders.has(shader)) fragmentShaders.set(shader, String(text));
  });
  overhear(prototype, "linkProgram", onLink);
  postponeDeletions(prototype);
}

/**
 * The recorder's own useProgram, which sets off no postponed deletion.
 * @param {GL} gl @param {WebGLProgram | null} program
 */
export const switchProgram = (gl, program) => Object.getPrototypeOf(gl).useProgram.call(gl, program);

/** @param {WebGLProgram} program */
export const fragmentShaderOf = (program) => linked.get(program)?.fragmentShader ?? "";

/** Each element of an array is listed. @param {GL} gl @param {WebGLProgram} program */
function samplersOf(gl, program) {
  /** @type {Sampler[]} */
  const samplers = [];
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  for (let index = 0; index < count; index++) {
    const info = gl.getActiveUniform(program, index);
    if (info?.type !== gl.SAMPLER_2D) continue;
    for (let element = 0; element < info.size; element++) {
      const name = info.name.replace(/\[0\]$/, `[${element}]`);
      const location = gl.getUniformLocation(program, name);
      if (location) samplers.push({ name, location });
    }
  }
  return samplers;
}

/** @param {string} shader */
const mayDiscard = (shader) => shader.includes("discard") && /\bdiscard\b/.test(liveCode(shader));

/** @param {GL} gl @param {WebGLProgram} program @returns {ProgramFacts} */
export function factsOf(gl, program) {
  const known = linked.get(program) ?? { fragmentShader: "" };
  linked.set(program, known);
  known.facts ??= {
    isLinked: gl.getProgramParameter(program, gl.LINK_STATUS),
    mayDiscard: mayDiscard(known.fragmentShader),
    samplers: samplersOf(gl, program),
    lacksColorOutput: false,
  };
  return known.facts;
}

/**
 * @param {GL} gl
 * @param {{ vertex: string, fragment: string }} sources
 * @param {Map<string, number>} attributes the location of each
 */
export function buildProgram(gl, sources, attributes) {
  const program = gl.createProgram();
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? sources.vertex : sources.fragment);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  for (const [name, location] of attributes) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);
  return program;
}
