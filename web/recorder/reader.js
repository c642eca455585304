// Reads a draw's fragments out of WebGL, as inspector/capture/reader.c does out of GL; that file explains how.
import { LIMITS } from "./capture-file.js";
import { bindVertexArray, isWebgl2, restoreInputs, setEnabled } from "./state.js";

/** @typedef {import("./state.js").GL} GL */
/** @typedef {import("./capture-file.js").Box} Box */
/** The page's draw, and the state that it meets. @typedef {{ issue(): void, state: import("./state.js").State, bindings: import("./state.js").Bindings }} Draw */

const COUNTED_AT_ONCE = 64;
const WHITE = 0xffffffff;
const SHADERS = [
  "attribute vec2 corner; varying vec2 uv; void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }",
  `precision highp float; varying vec2 uv; uniform highp sampler2D picture; uniform bool is_depth;
  void main() {
    vec4 texel = texture2D(picture, uv);
    float scaled = texel.r * 16777216.0, whole = floor(scaled);
    whole += floor(scaled - whole - texel.r + 0.5);
    vec3 shifted = floor(whole * vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));
    gl_FragColor = is_depth ? vec4((shifted - vec3(shifted.yz, 0.0) * 256.0) / 255.0, 1.0) : texel;
  }`,
];

/** @param {Box} a @param {number[]} b */
export function intersect(a, [left, bottom, width, height]) {
  const x = Math.max(a.x, left), y = Math.max(a.y, bottom);
  const box = { x, y, width: Math.min(a.x + a.width, left + width) - x, height: Math.min(a.y + a.height, bottom + height) - y };
  return box.width > 0 && box.height > 0 ? box : { x: 0, y: 0, width: 0, height: 0 };
}

/** The smallest box round the values that are not `empty`. @param {Uint32Array} values @param {Box} area @param {number} empty */
function boxRound(values, { x, y, width, height }, empty) {
  let left = width, right = 0, bottom = height, top = 0;
  for (let row = 0, start = 0; row < height; row++, start += width) {
    let first = start, end = start + width;
    while (first < end && values[first] === empty) first++;
    if (first === end) continue;
    while (values[end - 1] === empty) end--;
    left = Math.min(left, first - start);
    right = Math.max(right, end - start);
    bottom = Math.min(bottom, row);
    top = row + 1;
  }
  return top ? { x: x + left, y: y + bottom, width: right - left, height: top - bottom } : null;
}

export class Reader {
  /** It changes what is bound. @param {GL} gl @param {number} width @param {number} height */
  constructor(gl, width, height) {
    const newer = isWebgl2(gl);
    const arrays = newer ? null : gl.getExtension("OES_vertex_array_object");
    if (!newer && !(arrays && gl.getExtension("WEBGL_depth_texture")))
      throw new Error("the inspector needs WEBGL_depth_texture and OES_vertex_array_object, which this browser lacks");
    this.gl = gl;
    this.whole = { x: 0, y: 0, width: Math.max(width, 16), height: Math.max(height, 16) };
    this.buffers = [0, 1].map(() => new Uint32Array(this.whole.width * this.whole.height));
    this.layer = this.makeTarget();
    this.packed = this.makeTarget();

    this.program = gl.createProgram();
    SHADERS.forEach((source, i) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      gl.deleteShader(shader);
    });
    gl.bindAttribLocation(this.program, 0, "corner");
    gl.linkProgram(this.program);
    this.isDepth = gl.getUniformLocation(this.program, "is_depth");
    this.vertexArray = arrays ? arrays.createVertexArrayOES() : gl.createVertexArray();
    bindVertexArray(gl, this.vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 2, 0, 0, 2), gl.STATIC_DRAW);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(0);

    this.begin(this.packed, this.whole, gl.COLOR_BUFFER_BIT);
    if (boxRound(this.read(this.whole), this.whole, WHITE))
      throw new Error("the browser scrambles what is read from a canvas; allow canvas access for this site");
  }

  makeTarget() {
    const { gl, whole: { width, height } } = this;
    const UNSIGNED_INT_24_8 = 0x84fa;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const textures = [false, true].map((depth) => {
      const texture = gl.createTexture(), format = depth ? gl.DEPTH_STENCIL : gl.RGBA;
      gl.bindTexture(gl.TEXTURE_2D, texture);
      if (isWebgl2(gl)) gl.texStorage2D(gl.TEXTURE_2D, 1, depth ? gl.DEPTH24_STENCIL8 : gl.RGBA8, width, height);
      else gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, format, depth ? UNSIGNED_INT_24_8 : gl.UNSIGNED_BYTE, null);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, depth ? gl.DEPTH_STENCIL_ATTACHMENT : gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      return texture;
    });
    return { framebuffer, textures };
  }

  free() {
    for (const { framebuffer, textures } of [this.layer, this.packed]) {
      this.gl.deleteFramebuffer(framebuffer);
      for (const texture of textures) this.gl.deleteTexture(texture);
    }
    this.gl.deleteProgram(this.program);
  }

  /** Clears the box, and lets every fragment be drawn. @param {{ framebuffer: WebGLFramebuffer }} target @param {Box} box @param {number} cleared */
  begin(target, box, cleared) {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    for (const capability of [gl.BLEND, gl.DITHER]) gl.disable(capability);
    for (const capability of [gl.DEPTH_TEST, gl.STENCIL_TEST, gl.SCISSOR_TEST]) gl.enable(capability);
    gl.scissor(box.x, box.y, box.width, box.height);
    gl.blendEquation(gl.FUNC_ADD);
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.depthFunc(gl.ALWAYS);
    gl.stencilFunc(gl.ALWAYS, 0, 0xff);
    gl.stencilOp(gl.INCR, gl.INCR, gl.INCR);
    gl.stencilMask(0xff);
    gl.clearColor(1, 1, 1, 1);
    gl.clearStencil(0);
    if (cleared) gl.clear(cleared);
  }

  /** @param {Box} box */
  read(box, buffer = 0) {
    const pixels = this.buffers[buffer];
    this.gl.readPixels(box.x, box.y, box.width, box.height, this.gl.RGBA, this.gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    return pixels;
  }

  /** How many fragments each pixel gets, or null for none. @param {Draw} draw @param {Box} area */
  count(draw, area) {
    const { gl } = this;
    let counts = new Uint8Array(), most = 0;
    for (let from = 0; from === most; from += COUNTED_AT_ONCE) {
      this.begin(this.packed, area, gl.COLOR_BUFFER_BIT | (from ? gl.STENCIL_BUFFER_BIT | gl.DEPTH_BUFFER_BIT : 0));
      gl.disable(gl.DEPTH_TEST);
      setEnabled(gl, gl.STENCIL_TEST, from > 0);
      gl.stencilFunc(gl.LEQUAL, from, 0xff);
      gl.enable(gl.BLEND);
      gl.blendFunc(gl.ZERO, gl.CONSTANT_ALPHA);
      gl.blendColor(0, 0, 0, 254 / 255);
      draw.issue();
      const read = this.read(area), box = from ? area : boxRound(read, area, WHITE);
      if (!box) return null;
      if (!from) counts = new Uint8Array(box.width * box.height);
      for (let y = 0, at = 0; y < box.height; y++)
        for (let x = 0, start = (box.y - area.y + y) * area.width + box.x - area.x; x < box.width; x++, at++) {
          const total = counts[at] + Math.min(255 - (read[start + x] & 255), COUNTED_AT_ONCE);
          if (total > most) most = total;
          counts[at] = total;
        }
      area = box;
    }
    if (most > LIMITS.layers) throw new Error(`a draw puts more than ${LIMITS.layers} layers on a pixel, the limit`);
    return { box: area, counts };
  }

  /** Into this.packed. @param {Draw} draw @param {WebGLTexture | null} texture @param {boolean} isDepth @param {Box} viewport @param {Box} box */
  copy(draw, texture, isDepth, viewport, box) {
    const { gl } = this;
    this.begin(this.packed, box, 0);
    for (const capability of [gl.STENCIL_TEST, gl.DEPTH_TEST, gl.CULL_FACE]) gl.disable(capability);
    gl.viewport(0, 0, viewport.width, viewport.height);
    gl.useProgram(this.program);
    gl.uniform1i(this.isDepth, Number(isDepth));
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (isWebgl2(gl)) gl.bindSampler(0, null);
    bindVertexArray(gl, this.vertexArray);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    setEnabled(gl, gl.CULL_FACE, draw.state.cull);
    restoreInputs(gl, draw.bindings);
  }

  /** Zeroes the alpha beside the packed depth, for back faces. @param {Draw} draw @param {Box} box @param {number} layer */
  markBackFaces(draw, box, layer) {
    const { gl } = this;
    this.begin(this.packed, box, gl.STENCIL_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.stencilFuncSeparate(gl.FRONT, gl.NEVER, layer, 0xff);
    gl.stencilFuncSeparate(gl.BACK, gl.EQUAL, layer, 0xff);
    gl.colorMask(false, false, false, true);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ZERO, gl.ZERO);
    draw.issue();
  }

  /** Two words a fragment, as the file has them. @param {Draw} draw @param {boolean} hasFaces @param {Box} whole @param {Uint8Array} counts */
  fragments(draw, hasFaces, whole, counts) {
    const { gl } = this;
    const starts = new Uint32Array(counts.length + 1);
    for (let i = 0; i < counts.length; i++) starts[i + 1] = starts[i] + counts[i];
    if (starts[counts.length] * 8 > LIMITS.megabytes * 2 ** 20)
      throw new Error(`the frame's fragments take over ${LIMITS.megabytes} MB, the limit; try a smaller canvas`);
    const fragments = new Uint32Array(2 * starts[counts.length]);
    const allBack = hasFaces && draw.state.cull && draw.state.cullFace !== gl.BACK;

    /** @type {Box | null} */
    let box = whole;
    for (let layer = 0; box; layer++) {
      this.begin(this.layer, box, gl.STENCIL_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.stencilFunc(gl.EQUAL, layer, 0xff);
      draw.issue();
      const colors = this.read(box);
      this.copy(draw, this.layer.textures[1], true, this.whole, box);
      if (hasFaces && !draw.state.cull) this.markBackFaces(draw, box, layer);
      const depths = this.read(box, 1);
      for (let y = 0, i = 0; y < box.height; y++)
        for (let x = 0, at = (box.y - whole.y + y) * whole.width + box.x - whole.x; x < box.width; x++, at++, i++) {
          if (counts[at] > layer) {
            fragments[2 * (starts[at] + layer)] = colors[i];
            fragments[2 * (starts[at] + layer) + 1] = (depths[i] & 0xffffff) | (allBack || depths[i] >>> 24 === 0 ? 1 << 24 : 0);
          }
          depths[i] = counts[at] > layer + 1 ? 1 : 0; // now: whether the next layer has this pixel
        }
      box = boxRound(depths, box, 0);
    }
    return fragments;
  }
}
