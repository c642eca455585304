// Recognises p5.js. It has no meshes to tell of, because a sketch draws each shape itself.

/** @param {import("../context.js").GL} gl @returns {import("../objects.js").Drawing | null} */
export function p5Drawing({ canvas }) {
  const isSketch = canvas instanceof Element && canvas.classList.contains("p5Canvas");
  return isSketch || /** @type {any} */ (window).p5?.instance ? { library: "p5" } : null;
}
