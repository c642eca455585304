// Compares two of the demos' screenshots, allowing for rasterisers that round differently.
import { PNG } from "pngjs";

const CHANNEL_TOLERANCE = 4; // of 255
const SHARE_TOLERANCE = 0.002; // of the channels may differ by more: edges move

/** @param {Buffer} first  @param {Buffer} second */
export function lookAlike(first, second) {
  const [a, b] = [first, second].map((file) => PNG.sync.read(file));
  if (a.width !== b.width || a.height !== b.height) return false;
  const different = a.data.filter((value, i) => Math.abs(value - b.data[i]) > CHANNEL_TOLERANCE);
  return different.length <= SHARE_TOLERANCE * 3 * a.width * a.height;
}
