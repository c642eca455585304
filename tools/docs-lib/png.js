// Compares two of the demos' screenshots, allowing for rasterisers that round differently.
import { inflateSync } from "node:zlib";

const CHANNEL_TOLERANCE = 4; // of 255
const SHARE_TOLERANCE = 0.002; // of the channels may differ by more: edges move

/** @param {number} left  @param {number} up  @param {number} corner */
function paeth(left, up, corner) {
  const [a, b, c] = [up - corner, left - corner, left + up - 2 * corner].map(Math.abs);
  return a <= b && a <= c ? left : b <= c ? up : corner;
}

/** The channels of an 8-bit RGB or RGBA file that is not interlaced. @param {Buffer} png */
function decode(png) {
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at))
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  const rows = inflateSync(Buffer.concat(chunks));

  const pixel = png[25] === 6 ? 4 : 3;
  const stride = pixel * png.readUInt32BE(16);
  const channels = new Uint8Array(stride * png.readUInt32BE(20));
  for (let i = 0; i < channels.length; i++) {
    const x = i % stride;
    const y = (i - x) / stride;
    const left = x >= pixel ? channels[i - pixel] : 0;
    const up = y > 0 ? channels[i - stride] : 0;
    const corner = x >= pixel && y > 0 ? channels[i - stride - pixel] : 0;
    const guesses = [0, left, up, (left + up) >> 1, paeth(left, up, corner)];
    channels[i] = rows[i + y + 1] + guesses[rows[y * (stride + 1)]];
  }
  return channels;
}

/** @param {Buffer} first  @param {Buffer} second */
export function lookAlike(first, second) {
  if (first.equals(second)) return true;
  const headerEnd = 29; // size, bit depth and colour type
  if (!first.subarray(0, headerEnd).equals(second.subarray(0, headerEnd))) return false;
  const [a, b] = [decode(first), decode(second)];
  const different = a.filter((value, i) => Math.abs(value - b[i]) > CHANNEL_TOLERANCE);
  return different.length <= SHARE_TOLERANCE * a.length;
}
