// All that the recorder's own drawing may change in a context, so that it can be put back.

/** A WebGL 1 context passes for this too; isWebgl2 guards what it lacks. @typedef {WebGL2RenderingContext} GL */
/** @typedef {ReturnType<typeof readState>} State */
/** @typedef {ReturnType<typeof readBindings>} Bindings */

/** @param {GL} gl */
export const isWebgl2 = (gl) => "texStorage2D" in gl;

/** @param {GL} gl @param {number} capability @param {boolean} enabled */
export const setEnabled = (gl, capability, enabled) => (enabled ? gl.enable(capability) : gl.disable(capability));

/** @param {GL} gl @param {WebGLVertexArrayObject | null} array */
export const bindVertexArray = (gl, array) =>
  isWebgl2(gl) ? gl.bindVertexArray(array) : gl.getExtension("OES_vertex_array_object")?.bindVertexArrayOES(array);

/** The tests and blending. Each question is a round trip to the GPU's process, so keep the answer. @param {GL} gl */
export function readState(gl) {
  /** @param {number[]} names @returns {number[]} */
  const get = (...names) => names.map((name) => gl.getParameter(name));
  return {
    blend: gl.isEnabled(gl.BLEND),
    factors: get(gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA),
    equations: get(gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA),
    blendColor: /** @type {number[]} */ ([...gl.getParameter(gl.BLEND_COLOR)]),
    colorMask: /** @type {boolean[]} */ (gl.getParameter(gl.COLOR_WRITEMASK)),
    depthTest: gl.isEnabled(gl.DEPTH_TEST),
    depthMask: /** @type {boolean} */ (gl.getParameter(gl.DEPTH_WRITEMASK)),
    depthFunc: get(gl.DEPTH_FUNC)[0],
    cull: gl.isEnabled(gl.CULL_FACE),
    cullFace: get(gl.CULL_FACE_MODE)[0],
    scissor: gl.isEnabled(gl.SCISSOR_TEST),
    scissorBox: /** @type {number[]} */ ([...gl.getParameter(gl.SCISSOR_BOX)]),
    clearColor: /** @type {number[]} */ ([...gl.getParameter(gl.COLOR_CLEAR_VALUE)]),
    clearDepth: get(gl.DEPTH_CLEAR_VALUE)[0],
    clearStencil: get(gl.STENCIL_CLEAR_VALUE)[0],
    dither: gl.isEnabled(gl.DITHER),
    coverage: gl.isEnabled(gl.SAMPLE_ALPHA_TO_COVERAGE),
    discards: isWebgl2(gl) && gl.isEnabled(gl.RASTERIZER_DISCARD),
    stencilTest: gl.isEnabled(gl.STENCIL_TEST),
    stencils: [
      get(gl.STENCIL_FUNC, gl.STENCIL_REF, gl.STENCIL_VALUE_MASK, gl.STENCIL_FAIL,
        gl.STENCIL_PASS_DEPTH_FAIL, gl.STENCIL_PASS_DEPTH_PASS, gl.STENCIL_WRITEMASK),
      get(gl.STENCIL_BACK_FUNC, gl.STENCIL_BACK_REF, gl.STENCIL_BACK_VALUE_MASK, gl.STENCIL_BACK_FAIL,
        gl.STENCIL_BACK_PASS_DEPTH_FAIL, gl.STENCIL_BACK_PASS_DEPTH_PASS, gl.STENCIL_BACK_WRITEMASK),
    ],
  };
}

/** @param {GL} gl @param {State} state */
export function applyState(gl, state) {
  const { factors: f, blendColor: b, colorMask: m, scissorBox: s, clearColor: c } = state;
  setEnabled(gl, gl.BLEND, state.blend);
  gl.blendFuncSeparate(f[0], f[1], f[2], f[3]);
  gl.blendEquationSeparate(state.equations[0], state.equations[1]);
  gl.blendColor(b[0], b[1], b[2], b[3]);
  gl.colorMask(m[0], m[1], m[2], m[3]);
  setEnabled(gl, gl.DEPTH_TEST, state.depthTest);
  gl.depthMask(state.depthMask);
  gl.depthFunc(state.depthFunc);
  setEnabled(gl, gl.CULL_FACE, state.cull);
  setEnabled(gl, gl.SCISSOR_TEST, state.scissor);
  gl.scissor(s[0], s[1], s[2], s[3]);
  gl.clearColor(c[0], c[1], c[2], c[3]);
  gl.clearStencil(state.clearStencil);
  setEnabled(gl, gl.DITHER, state.dither);
  setEnabled(gl, gl.STENCIL_TEST, state.stencilTest);
  state.stencils.forEach(([func, reference, mask, fail, depthFail, pass, writeMask], side) => {
    const face = side ? gl.BACK : gl.FRONT;
    gl.stencilFuncSeparate(face, func, reference, mask);
    gl.stencilOpSeparate(face, fail, depthFail, pass);
    gl.stencilMaskSeparate(face, writeMask);
  });
}

/** @param {GL} gl */
const pixelStore = (gl) => [gl.PACK_ALIGNMENT, ...(isWebgl2(gl) ? [gl.PACK_ROW_LENGTH, gl.PACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS] : [])];

/** What is bound. It also undoes whatever would change the meaning of readPixels. @param {GL} gl */
export function readBindings(gl) {
  const newer = isWebgl2(gl);
  const activeTexture = gl.getParameter(gl.ACTIVE_TEXTURE);
  gl.activeTexture(gl.TEXTURE0);
  const bindings = {
    activeTexture,
    framebuffer: gl.getParameter(gl.FRAMEBUFFER_BINDING),
    readFramebuffer: newer && gl.getParameter(gl.READ_FRAMEBUFFER_BINDING),
    renderbuffer: gl.getParameter(gl.RENDERBUFFER_BINDING),
    viewport: gl.getParameter(gl.VIEWPORT),
    program: gl.getParameter(gl.CURRENT_PROGRAM),
    vertexArray: newer || gl.getExtension("OES_vertex_array_object") ? gl.getParameter(0x85b5) : null,
    arrayBuffer: gl.getParameter(gl.ARRAY_BUFFER_BINDING),
    texture: gl.getParameter(gl.TEXTURE_BINDING_2D),
    sampler: newer && gl.getParameter(gl.SAMPLER_BINDING),
    packBuffer: newer && gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING),
    pixelStore: pixelStore(gl).map((name) => gl.getParameter(name)),
  };
  pixelStore(gl).forEach((name, i) => gl.pixelStorei(name, i ? 0 : 4));
  if (newer) gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  return bindings;
}

/** What a draw of the page's own reads. @param {GL} gl @param {Bindings} bindings */
export function restoreInputs(gl, { viewport: v, program, vertexArray, texture, sampler }) {
  gl.viewport(v[0], v[1], v[2], v[3]);
  gl.useProgram(program);
  bindVertexArray(gl, vertexArray);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  if (isWebgl2(gl)) gl.bindSampler(0, sampler);
}

/** @param {GL} gl @param {Bindings} bindings */
export function restoreBindings(gl, bindings) {
  restoreInputs(gl, bindings);
  gl.activeTexture(bindings.activeTexture);
  gl.bindFramebuffer(gl.FRAMEBUFFER, bindings.framebuffer);
  gl.bindRenderbuffer(gl.RENDERBUFFER, bindings.renderbuffer);
  gl.bindBuffer(gl.ARRAY_BUFFER, bindings.arrayBuffer);
  pixelStore(gl).forEach((name, i) => gl.pixelStorei(name, bindings.pixelStore[i]));
  if (!isWebgl2(gl)) return;
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bindings.readFramebuffer);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, bindings.packBuffer);
}
