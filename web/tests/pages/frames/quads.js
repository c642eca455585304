// What the pages in this folder share: a WebGL 2 canvas, and flat quads to draw on it.

const VERTEX = `#version 300 es
  uniform vec4 box;
  uniform vec2 z;
  out vec2 uv;
  void main() {
    uv = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    gl_Position = vec4(mix(box.xy, box.zw, uv), mix(z.x, z.y, uv.x), 1);
  }`;

export const SIDE = 128;
export const WHOLE = [-1, -1, 1, 1];
export const LOWER_LEFT = [-0.75, -0.75, 0.25, 0.25];
export const UPPER_RIGHT = [-0.25, -0.25, 0.75, 0.75];

const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
document.body.append(canvas);
const options = { antialias: location.search.includes("antialias"), stencil: true };
export const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", options));
gl.getExtension("EXT_color_buffer_float");

/** Later quads are drawn with this fragment shader. @param {string} body of its main function */
export function useShader(body, outputs = "out vec4 result;") {
  const fragment = `#version 300 es
    precision highp float;
    uniform vec4 color;
    uniform sampler2D image;
    in vec2 uv;
    ${outputs}
    void main() {\n${body}\n}`;
  const program = gl.createProgram();
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? VERTEX : fragment);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
}

/** @param {number[]} box left, bottom, right and top @param {number} z at the left @param {number[]} color */
export function placeQuad(box, z, color, zAtRight = z) {
  /** @param {string} name */
  const location = (name) => gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), name);
  gl.uniform4fv(location("box"), box);
  gl.uniform2f(location("z"), z, zAtRight);
  gl.uniform4fv(location("color"), color);
}

/** @param {number[]} box @param {number} z @param {number[]} color */
export function quad(box, z, color = [0, 0, 0, 1], zAtRight = z) {
  placeQuad(box, z, color, zAtRight);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

/** @param {number} red @param {number} green @param {number} blue @param {number} alpha */
export function clear(red, green, blue, alpha) {
  gl.clearColor(red, green, blue, alpha);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
}

export function blendOver() {
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** The mistake that most of these pages make: the near pane writes depth first, and hides the far one. */
export function nearPaneFirst(brightness = 1) {
  gl.enable(gl.DEPTH_TEST);
  blendOver();
  quad(LOWER_LEFT, -0.5, [brightness, 0, 0, 0.5]);
  quad(UPPER_RIGHT, 0.5, [0, 0, 1, 0.5]);
}

/** @param {number} point @param {number} format */
export function attachRenderbuffer(point, format, samples = 0) {
  const renderbuffer = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
  gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, SIDE, SIDE);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, renderbuffer);
}

/** @param {number} point @param {number} format */
export function attachTexture(point, format, side = SIDE) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, side, side);
  gl.bindTexture(gl.TEXTURE_2D, null);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, texture, 0);
  return texture;
}

/** Later quads go into a new texture. @param {number} format */
export function drawIntoTexture(format, side = SIDE) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.viewport(0, 0, side, side);
  return attachTexture(gl.COLOR_ATTACHMENT0, format, side);
}

export function drawOnCanvas() {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, SIDE, SIDE);
}

/** @param {WebGLTexture} texture @param {string} expression for the colour on the canvas, given `texel` */
export function showTexture(texture, expression = "texel") {
  drawOnCanvas();
  gl.disable(gl.BLEND);
  gl.disable(gl.DEPTH_TEST);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  useShader(`vec4 texel = texture(image, uv); result = ${expression};`);
  quad(WHOLE, 0);
}

useShader("result = color;");
