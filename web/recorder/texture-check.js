// Finds out why a draw came out black. WebGL reads an unusable texture as opaque black, and raises no error.
import { withTexture } from "./bindings.js";
import { EVENT } from "./capture.js";
import { isAllBlack, hasAlphaUnderOne } from "./colors.js";
import { samplePlainly } from "./textures.js";

/** @typedef {import("./reader.js").Reader} Reader */
/** @typedef {import("./reader.js").Draw} Draw */
/** @typedef {import("./textures.js").Input} Input */

const SAMPLES = { x: 0, y: 0, width: 16, height: 16 };

/** @param {import("./colors.js").Colors} colors */
const isOpaqueBlack = (colors) => isAllBlack(colors) && !hasAlphaUnderOne(colors);

/** @param {Reader} reader @param {Draw} draw @param {Input} input */
function faultOf(reader, { state }, input) {
  if (!isOpaqueBlack(reader.sample(state, input, SAMPLES))) return 0;
  if (!input.entry?.facts.width) return EVENT.textureIsMissing;
  return isOpaqueBlack(samplePlainly(reader, state, input.texture, SAMPLES)) ? 0 : EVENT.textureIsIncomplete;
}

/**
 * A shader may ignore its sampler.
 * @param {Reader} reader @param {Draw} draw @param {number} unit @param {import("./box.js").Box} box
 */
function whiteWouldShow({ gl, scratch }, draw, unit, box) {
  const white = scratch.target("white", "bytes", null);
  scratch.begin(white, scratch.whole);
  scratch.clearToWhite();

  const trial = scratch.target("packed", "bytes", null);
  scratch.begin(trial, box);
  gl.clearColor(0, 0, 0, 0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  withTexture(gl, unit, { texture: white.color }, draw.issue);
  return !isAllBlack(scratch.read(trial, box));
}

/**
 * The traits that say what is wrong with the textures of a black draw.
 * @param {Reader} reader @param {Draw} draw @param {Input[]} inputs @param {import("./capture.js").Fragments} fragments
 */
export function checkTextures(reader, draw, inputs, fragments) {
  if (!draw.hasColors || !draw.state.colorMask[0] || !isAllBlack(fragments.colors)) return 0;
  let traits = 0;
  for (const input of inputs) {
    const fault = faultOf(reader, draw, input);
    if (fault && whiteWouldShow(reader, draw, input.unit, fragments.box)) traits |= fault;
  }
  return traits;
}
