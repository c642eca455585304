// Measures how finely the GPU places vertices. Browsers claim 4 bits for that, though nearly every GPU has 8.

const MOST_BITS = 12;

/**
 * Row n gets a triangle whose left edge lies just right of the pixel's centre, by 3/4 of a step of n bits. The pixel
 * stays white if the GPU can tell those places apart.
 * @param {import("./reader.js").Reader} reader @param {import("./state.js").State} state
 */
export function measureSubpixelBits({ gl, scratch, painter }, state) {
  const target = scratch.target("packed", "bytes", null);
  const column = { x: 0, y: 0, width: 1, height: MOST_BITS };
  scratch.begin(target, column);
  scratch.clearToWhite();
  for (let bits = 1; bits <= MOST_BITS; bits++) {
    const row = { x: 0, y: bits - 1, width: 4, height: 1 };
    painter.fill(state, row, 0, (0.5 + 0.75 / 2 ** bits) / row.width);
  }
  const colors = scratch.read(target, column);
  let measured = 0;
  while (measured < MOST_BITS && colors[4 * measured] > 0) measured++;
  return Math.max(measured, gl.getParameter(gl.SUBPIXEL_BITS));
}
