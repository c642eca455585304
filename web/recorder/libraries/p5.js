// Recognises p5.js. It has no meshes to tell of, because a sketch draws each shape itself.

/** @param {import("../context.js").GL} gl */
function drawsStroke(gl) {
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  return Boolean(program && gl.getUniformLocation(program, "uStrokeWeight"));
}

/** @param {import("../context.js").GL} gl @returns {import("../objects.js").Drawing | null} */
export function p5Drawing(gl) {
  const { canvas } = gl;
  const isSketch = canvas instanceof Element && canvas.classList.contains("p5Canvas");
  if (!isSketch && !(/** @type {any} */ (window).p5?.instance)) return null;
  return { library: "p5", describe: () => ({ stroke: drawsStroke(gl) || undefined }) };
}
