// Rectangles of pixels. Rows count from the bottom, as in GL.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @type {Box} */
export const EMPTY_BOX = { x: 0, y: 0, width: 0, height: 0 };

/** @param {{ width: number, height: number }} size @returns {Box} */
export const boxOfSize = ({ width, height }) => ({ x: 0, y: 0, width, height });

/** @param {number} left @param {number} bottom @param {number} right @param {number} top @returns {Box} */
export function boxOfEdges(left, bottom, right, top) {
  if (right <= left || top <= bottom) return EMPTY_BOX;
  return { x: left, y: bottom, width: right - left, height: top - bottom };
}

/** @param {Box} a @param {Box} b */
export function intersect(a, b) {
  const right = Math.min(a.x + a.width, b.x + b.width);
  const top = Math.min(a.y + a.height, b.y + b.height);
  return boxOfEdges(Math.max(a.x, b.x), Math.max(a.y, b.y), right, top);
}

/** Grows a box round the runs of pixels that it is shown. */
export class Bounds {
  left = 2 ** 30;
  bottom = 2 ** 30;
  right = 0;
  top = 0;

  /** @param {number} y @param {number} first @param {number} last */
  addRun(y, first, last) {
    this.left = Math.min(this.left, first);
    this.right = Math.max(this.right, last + 1);
    this.bottom = Math.min(this.bottom, y);
    this.top = Math.max(this.top, y + 1);
  }

  get box() {
    return boxOfEdges(this.left, this.bottom, this.right, this.top);
  }
}
