// The pictures that the pages of this folder use as textures. Their clear pixels are black, as most files have them.

/** @param {(x: number, y: number) => number[]} colorAt is given a place from -1 to 1, and returns RGBA bytes */
function paint(colorAt, size = 16) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const image = new ImageData(size, size);
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++)
      image.data.set(colorAt((2 * x + 1) / size - 1, (2 * y + 1) / size - 1), 4 * (y * size + x));
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {number} x @param {number} y */
const inDisc = (x, y) => Math.hypot(x, y) < 0.75;

Object.assign(window, {
  pictures: {
    white: paint(() => [255, 255, 255, 255]),
    ramp: paint((x) => [128 + 127 * x, 60, 128 - 127 * x, 255]),
    disc: paint((x, y) => (inDisc(x, y) ? [250, 220, 160, 255] : [0, 0, 0, 0])),
    largeDisc: paint((x, y) => (inDisc(x, y) ? [128 + 127 * x, 200, 128 - 127 * x, 255] : [0, 0, 0, 0]), 512),
    faintDisc: paint((x, y) => (inDisc(x, y) ? [250, 220, 160, 150] : [0, 0, 0, 0])),
  },
});
