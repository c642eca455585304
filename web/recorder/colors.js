// Lists of RGBA colours, whose channels are either bytes or half floats.

/** @typedef {Uint8Array | Uint16Array} Colors */

const HALF_ONE = 0x3c00;
const HALF_INFINITY = 0x7c00;
const HALF_SIGN = 0x8000;
const SMALLEST_NORMAL_HALF = 2 ** -14;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** The bits of the nearest half float. @param {number} value */
export function toHalf(value) {
  const sign = value < 0 ? HALF_SIGN : 0;
  const size = Math.abs(value);
  if (size < SMALLEST_NORMAL_HALF) return sign | Math.round(size * 2 ** 24);
  // A half has 13 bits of fraction fewer than a float, and its exponent is biased by 15 instead of 127.
  float[0] = size;
  const rounded = (floatBits[0] + (1 << 12)) >>> 13;
  return sign | Math.min(rounded - ((127 - 15) << 10), HALF_INFINITY);
}

/** @param {number} count @param {boolean} halves @returns {Colors} */
export const newColors = (count, halves) => (halves ? new Uint16Array(4 * count) : new Uint8Array(4 * count));

/** The same memory, for moving colours fast. A colour is one word of bytes, or two of halves. @param {Colors} colors */
export const wordsOf = (colors) => new Uint32Array(colors.buffer, colors.byteOffset, colors.byteLength / 4);

/** @param {Colors} colors */
export function hasAlphaUnderOne(colors) {
  const one = colors instanceof Uint16Array ? HALF_ONE : 255;
  for (let i = 3; i < colors.length; i += 4) {
    if (colors[i] < one || colors[i] >= HALF_SIGN) return true;
  }
  return false;
}

/** @param {Colors} colors */
export function isAllBlack(colors) {
  for (let i = 0; i < colors.length; i += 4) {
    if (colors[i] || colors[i + 1] || colors[i + 2]) return false;
  }
  return true;
}

/** @param {Colors} colors @param {number} alpha from 0 to 1 */
export function setAlpha(colors, alpha) {
  const stored = colors instanceof Uint16Array ? toHalf(alpha) : Math.round(255 * alpha);
  for (let i = 3; i < colors.length; i += 4) colors[i] = stored;
}
