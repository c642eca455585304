// Recovers the alpha that three.js throws away. For a material that is not `transparent`, it defines OPAQUE in the
// fragment shader, which then writes alpha 1 whatever the opacity and the textures say.
import { keepingProgram } from "./bindings.js";
import { hasAlphaUnderOne, setAlpha } from "./colors.js";
import { copyProgram, standInFor } from "./program-copy.js";
import { sourcesOf } from "./programs.js";

/** @typedef {import("./reader.js").Reader} Reader */
/** @typedef {import("./reader.js").Draw} Draw */
/** @typedef {import("./textures.js").Input} Input */
/** @typedef {import("./capture.js").Fragments} Fragments */

const FORCES_ALPHA = /^#define OPAQUE$/m;

/** Linking is slow, so each program's copy is kept. @type {WeakMap<WebGLProgram, WebGLProgram>} */
const copies = new WeakMap();

/**
 * Reads the draw again, with shaders that keep their alpha.
 * @param {Reader} reader @param {Draw} draw @param {WebGLProgram} program
 */
function readUnforced(reader, draw, program) {
  const { gl } = reader;
  const copy = copies.get(program) ?? copyProgram(gl, program, sourcesOf(program).fragment.replace(FORCES_ALPHA, ""));
  copies.set(program, copy);
  if (!gl.getProgramParameter(copy, gl.LINK_STATUS)) return null;
  const spent = reader.budget.bytes;
  const trial = keepingProgram(gl, () => {
    standInFor(gl, copy, program);
    return reader.read(draw);
  });
  reader.budget.spend(spent - reader.budget.bytes);
  return trial;
}

/**
 * Gives the fragments their material's own alpha, and says whether any of that is under 1.
 * @param {Reader} reader @param {import("./textures.js").Textures} textures
 * @param {Draw} draw @param {Input[]} inputs @param {Fragments} fragments
 * @param {number} opacity of the material
 */
export function restoreOwnAlpha(reader, textures, draw, inputs, fragments, opacity) {
  const program = reader.gl.getParameter(reader.gl.CURRENT_PROGRAM);
  if (!FORCES_ALPHA.test(sourcesOf(program).fragment) || hasAlphaUnderOne(fragments.colors)) return false;

  const map = inputs.find(({ name }) => name === "map");
  const mapTexels = map && textures.texelsOf(reader, draw.state, map);
  const hasAlphaMap = inputs.some(({ name }) => name === "alphaMap");
  if (hasAlphaMap || (mapTexels && hasAlphaUnderOne(mapTexels.colors))) {
    const trial = readUnforced(reader, draw, program);
    if (trial?.colors.length !== fragments.colors.length) return false;
    for (let i = 3; i < trial.colors.length; i += 4) fragments.colors[i] = trial.colors[i];
  } else if (opacity < 1) {
    setAlpha(fragments.colors, Math.max(opacity, 0));
  } else {
    return false;
  }
  return hasAlphaUnderOne(fragments.colors);
}
