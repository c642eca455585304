// WebGL reads an unusable texture as opaque black, and raises no error.
import { EVENT } from "./capture-file.js";
import { restoreInputs } from "./state.js";

/** @typedef {import("./reader.js").Reader} Reader */
/** @typedef {import("./reader.js").Draw} Draw */
/** @typedef {{ box: import("./capture-file.js").Box, counts: Uint8Array }} Counted */

/** @param {Reader} reader @param {Draw} draw @param {WebGLTexture | null} texture */
function faultOf(reader, draw, texture) {
  const { gl } = reader;
  const box = { x: 0, y: 0, width: 16, height: 16 };
  function readsBlack() {
    reader.copy(draw, texture, false, box, box);
    return reader.read(box).subarray(0, 256).every((pixel) => pixel === 0xff000000);
  }
  /** @param {number[]} values @returns {number[]} */
  function swapParameters(values) {
    gl.bindTexture(gl.TEXTURE_2D, texture);
    return [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T].map((name, i) => {
      const old = gl.getTexParameter(gl.TEXTURE_2D, name);
      gl.texParameteri(gl.TEXTURE_2D, name, values[i]);
      return old;
    });
  }

  if (!readsBlack()) return 0;
  if (!texture) return EVENT.textureIsMissing;
  const parameters = swapParameters([gl.NEAREST, gl.CLAMP_TO_EDGE, gl.CLAMP_TO_EDGE]);
  const blackAnyway = readsBlack();
  swapParameters(parameters);
  if (!blackAnyway) return EVENT.textureIsIncomplete;

  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const hasImage = gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
  gl.deleteFramebuffer(framebuffer);
  return hasImage ? 0 : EVENT.textureIsMissing;
}

/** A shader may ignore its sampler. @param {Reader} reader @param {Draw} draw @param {number} unit @param {Counted} counted */
function whiteWouldShow(reader, draw, unit, { box, counts }) {
  const { gl } = reader, white = gl.createTexture();
  reader.begin(reader.packed, reader.whole, gl.COLOR_BUFFER_BIT);
  gl.activeTexture(gl.TEXTURE0 + unit);
  const own = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, white);
  gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, 0, 1, 1, 0);
  draw.issue();
  gl.bindTexture(gl.TEXTURE_2D, own);
  gl.deleteTexture(white);
  const pixels = reader.read(box);
  return counts.some((count, i) => count && pixels[i] & 0xffffff);
}

/** The traits that say which texture is to blame, if the draw came out black. @param {Reader} reader @param {Draw} draw @param {Uint32Array} fragments @param {Counted} counted */
export function checkTextures(reader, draw, fragments, counted) {
  const { gl } = reader, { program, texture } = draw.bindings;
  for (let i = 0; i < fragments.length; i += 2) if (fragments[i] & 0xffffff) return 0;
  let traits = 0;
  for (let i = 0; draw.state.colorMask[0] && i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
    const uniform = gl.getActiveUniform(program, i);
    const location = uniform?.type === gl.SAMPLER_2D && gl.getUniformLocation(program, uniform.name);
    if (!location) continue;
    const unit = gl.getUniform(program, location);
    gl.activeTexture(gl.TEXTURE0 + unit);
    const fault = faultOf(reader, draw, unit ? gl.getParameter(gl.TEXTURE_BINDING_2D) : texture);
    restoreInputs(gl, draw.bindings);
    if (fault && whiteWouldShow(reader, draw, unit, counted)) traits |= fault;
  }
  return traits;
}
