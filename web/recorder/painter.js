// The recorder's own shaders. Each covers a viewport with one triangle, and leaves the page's draw ready to repeat.
import { bindVertexArray, keepingProgram, withTexture } from "./bindings.js";
import { extensionInUse, isWebgl2, setEnabled } from "./context.js";
import { buildProgram, switchProgram } from "./programs.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./state.js").State} State */
/** @typedef {import("./box.js").Box} Box */

/** The coordinate travels as a varying, because gl_FragCoord may have only 16 bits. */
const VERTEX = `
  attribute vec2 corner;
  uniform float left;
  varying vec2 uv;
  void main() {
    uv = corner;
    gl_Position = vec4((corner + vec2(left, 0.0)) * 2.0 - 1.0, 0.0, 1.0);
  }`;

const SHADERS = {
  fill: {
    vertex: VERTEX,
    fragment: `
      precision highp float;
      uniform float value;
      void main() { gl_FragColor = vec4(value); }`,
  },
  copy: {
    vertex: VERTEX,
    fragment: `
      precision highp float;
      uniform highp sampler2D first;
      varying vec2 uv;
      void main() { gl_FragColor = texture2D(first, uv); }`,
  },
  // The depth is scaled to 24 bits in steps, because the product has more digits than a float holds.
  fixedDepth: {
    vertex: VERTEX,
    fragment: `
      precision highp float;
      uniform highp sampler2D first, second;
      uniform float compares;
      varying vec2 uv;
      void main() {
        float depth = texture2D(first, uv).r;
        float scaled = depth * 16777216.0;
        float whole = floor(scaled);
        whole += floor(scaled - whole - depth + 0.5);
        vec3 shifted = floor(whole * vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));
        float top = texture2D(second, uv).r == depth ? 128.0 * compares : 0.0;
        gl_FragColor = vec4(shifted - vec3(shifted.yz, 0.0) * 256.0, top) / 255.0;
      }`,
  },
  floatDepth: {
    vertex: `#version 300 es\n${VERTEX.replace("attribute", "in").replace("varying", "out")}`,
    fragment: `#version 300 es
      precision highp float;
      precision highp int;
      uniform highp sampler2D first, second;
      uniform float compares;
      in vec2 uv;
      out vec4 bytes;
      void main() {
        float depth = texture(first, uv).r;
        uint word = floatBitsToUint(depth) & 0x7FFFFFFFu;
        if (compares > 0.0 && texture(second, uv).r == depth) word |= 0x80000000u;
        bytes = vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0;
      }`,
  },
};

/**
 * Sets what decides which pixels a triangle covers.
 * @param {GL} gl @param {State} state the page's @param {Box | null} ownViewport or null to go back to the page's state
 */
function setRasterizing(gl, state, ownViewport) {
  const forPage = ownViewport === null;
  const { x, y, width, height } = ownViewport ?? state.viewport;
  gl.viewport(x, y, width, height);
  setEnabled(gl, gl.CULL_FACE, forPage && state.cull);
  for (const capability of state.clipDistances) setEnabled(gl, capability, forPage);
  if (state.clipControl) {
    const extension = extensionInUse(gl, "EXT_clip_control");
    const [origin, depthMode] = state.clipControl;
    extension.clipControlEXT(forPage ? origin : extension.LOWER_LEFT_EXT, depthMode);
  }
  if (state.drawsOutlines) {
    const extension = extensionInUse(gl, "WEBGL_polygon_mode");
    extension.polygonModeWEBGL(gl.FRONT_AND_BACK, forPage ? extension.LINE_WEBGL : extension.FILL_WEBGL);
  }
}

export class Painter {
  /** @type {Map<string, { program: WebGLProgram, locations: Map<string, WebGLUniformLocation | null> }>} */
  shaders = new Map();

  /** @param {GL} gl */
  constructor(gl) {
    this.gl = gl;
    const arrays = isWebgl2(gl) ? null : gl.getExtension("OES_vertex_array_object");
    this.vertexArray = arrays ? arrays.createVertexArrayOES() : gl.createVertexArray();
    keepingProgram(gl, () => {
      bindVertexArray(gl, this.vertexArray);
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 2, 0, 0, 2), gl.STATIC_DRAW);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      gl.enableVertexAttribArray(0);
    });
  }

  /** @param {keyof typeof SHADERS} name @param {Record<string, number>} uniforms */
  useShader(name, uniforms) {
    const { gl } = this;
    let shader = this.shaders.get(name);
    if (!shader) {
      shader = { program: buildProgram(gl, SHADERS[name], new Map([["corner", 0]])), locations: new Map() };
      this.shaders.set(name, shader);
      switchProgram(gl, shader.program);
      gl.uniform1i(gl.getUniformLocation(shader.program, "second"), 1);
    }
    const { program, locations } = shader;
    switchProgram(gl, program);
    for (const [uniform, value] of Object.entries({ left: 0, ...uniforms })) {
      if (!locations.has(uniform)) locations.set(uniform, gl.getUniformLocation(program, uniform));
      gl.uniform1f(locations.get(uniform) ?? null, value);
    }
  }

  /**
   * @param {State} state
   * @param {Box} viewport
   * @param {keyof typeof SHADERS} shader
   * @param {Record<string, number>} uniforms
   */
  paint(state, viewport, shader, uniforms) {
    const { gl } = this;
    keepingProgram(gl, () => {
      this.useShader(shader, uniforms);
      bindVertexArray(gl, this.vertexArray);
      setRasterizing(gl, state, viewport);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      setRasterizing(gl, state, null);
    });
  }

  /**
   * @param {State} state @param {Box} viewport
   * @param {number} value for all four channels
   * @param {number} left the part of the viewport's width to leave out
   */
  fill(state, viewport, value, left = 0) {
    this.paint(state, viewport, "fill", { value, left });
  }

  /** @param {State} state @param {Box} viewport @param {import("./bindings.js").Sampled} sampled */
  copy(state, viewport, sampled) {
    withTexture(this.gl, 0, sampled, () => this.paint(state, viewport, "copy", {}));
  }

  /**
   * Depths cannot be read as they are, so this writes them as colours: the four bytes of a fragment's word.
   * @param {State} state @param {Box} viewport @param {import("./scratch.js").DepthFormat} format
   * @param {WebGLTexture | null} depths
   * @param {WebGLTexture | null} backDepths where this has the same depth, the fragment is marked as a back face
   */
  packDepths(state, viewport, format, depths, backDepths) {
    const shader = format === "float" ? "floatDepth" : "fixedDepth";
    const paint = () => this.paint(state, viewport, shader, { compares: backDepths ? 1 : 0 });
    withTexture(this.gl, 0, { texture: depths }, () => {
      withTexture(this.gl, 1, { texture: backDepths ?? depths }, paint);
    });
  }

  free() {
    for (const { program } of this.shaders.values()) this.gl.deleteProgram(program);
  }
}
