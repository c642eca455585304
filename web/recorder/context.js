// What differs from one context to the next: its version of WebGL, and the extensions that its page uses.

/** A WebGL 1 context passes for this too, and isWebgl2 guards what it lacks. @typedef {WebGL2RenderingContext} GL */

/** @type {WeakMap<GL, Map<string, any>>} */
const extensions = new WeakMap();

/** @param {GL} gl */
export const isWebgl2 = (gl) => "texStorage2D" in gl;

/** @param {GL} gl @param {number} capability @param {boolean} enabled */
export const setEnabled = (gl, capability, enabled) => (enabled ? gl.enable(capability) : gl.disable(capability));

/** @param {GL} gl @param {string} name @param {object} extension */
export function noteExtension(gl, name, extension) {
  const known = extensions.get(gl) ?? new Map();
  extensions.set(gl, known.set(String(name).toLowerCase(), extension));
}

/** Unlike getExtension, this does not switch the extension on. @param {GL} gl @param {string} name @returns {any} */
export const extensionInUse = (gl, name) => extensions.get(gl)?.get(name.toLowerCase());
