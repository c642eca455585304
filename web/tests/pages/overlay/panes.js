// Two glass panes that write depth, with the near one first. So the near one hides the far one.

const VERTEX = `attribute vec2 corner; uniform vec3 place;
  void main() { gl_Position = vec4(corner * 0.5 + place.xy, place.z, 1.0); }`;
const FRAGMENT = "precision mediump float; uniform vec4 color; void main() { gl_FragColor = color; }";

/** Gives a function that draws one frame. @param {HTMLCanvasElement} canvas */
export function setUp(canvas, alpha = false) {
  const gl = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl", { antialias: false, alpha }));
  const program = gl.createProgram();
  for (const source of [VERTEX, FRAGMENT]) {
    const kind = source === VERTEX ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER;
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(-1, -1, 1, -1, -1, 1, 1, 1), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);

  /** @param {number[]} place @param {number[]} color */
  function pane(place, color) {
    gl.uniform3fv(gl.getUniformLocation(program, "place"), place);
    gl.uniform4fv(gl.getUniformLocation(program, "color"), color);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  return function draw(isRight = false) {
    gl.clearColor(0.2, 0.2, 0.2, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    pane([0.2, 0, isRight ? 0.9 : 0], [0, 0, 1, 0.6]);
    pane([-0.2, 0, 0.5], [1, 0, 0, 0.6]);
  };
}
