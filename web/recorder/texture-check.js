// WebGL reads an unusable texture as opaque black, and raises no error.
import { EVENT } from "./capture-file.js";

/** @typedef {import("./reader.js").Reader} Reader */
/** @typedef {import("./reader.js").Draw} Draw */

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

/** The traits that say which texture is to blame, if the draw came out black. @param {Reader} reader @param {Draw} draw @param {Uint32Array} fragments */
export function checkTextures(reader, draw, fragments) {
  const { gl } = reader, { program, texture } = draw.bindings;
  for (let i = 0; i < fragments.length; i += 2) if (fragments[i] & 0xffffff) return 0;
  let traits = 0;
  for (let i = 0; draw.state.colorMask[0] && i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
    const uniform = gl.getActiveUniform(program, i);
    const location = uniform?.type === gl.SAMPLER_2D && gl.getUniformLocation(program, uniform.name);
    if (!location) continue;
    const unit = gl.getUniform(program, location);
    gl.activeTexture(gl.TEXTURE0 + unit);
    traits |= faultOf(reader, draw, unit ? gl.getParameter(gl.TEXTURE_BINDING_2D) : texture);
  }
  return traits;
}
