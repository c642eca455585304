// Runs in the browser.

/** Each frame's milliseconds, until the page's canvas has really been drawn. @param {() => void} render @param {number} count */
export async function timeFrames(render, count) {
  const gl = /** @type {WebGL2RenderingContext} */ (document.querySelector("canvas")?.getContext("webgl2")), times = [];
  for (let frame = 0; frame < count; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    render();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    times.push(performance.now() - start);
  }
  return times;
}
