// Counts the fragments that a draw puts on each pixel. The counter's target is white, less one for each fragment.
import { Bounds, EMPTY_BOX } from "./box.js";
import { isWebgl2 } from "./context.js";

/** @typedef {import("./box.js").Box} Box */
/** @typedef {import("./reader.js").Draw} Draw */
/** @typedef {{ box: Box, counts: Uint8Array, most: number }} Counted */

const WHITE = 255;
const WHITE_WORD = -1;

/** Multiplying a byte by 254/255 takes 1 off it. On every GPU, that is safely so this many times. */
const COUNTED_BY_BLENDING = 64;

/**
 * The smallest box round the pixels that are not white. This looks at every pixel for every draw, so it goes by words.
 * @param {Uint8Array} bytes @param {Box} area whose rows are whole words @param {number} pixelBytes
 */
function touchedBox(bytes, area, pixelBytes) {
  const rowWords = (area.width * pixelBytes) / 4;
  const words = new Int32Array(bytes.buffer, 0, rowWords * area.height);
  const bounds = new Bounds();
  for (let row = 0; row < area.height; row++) {
    const start = row * rowWords;
    let firstWord = start;
    let lastWord = start + rowWords - 1;
    while (firstWord <= lastWord && words[firstWord] === WHITE_WORD) firstWord++;
    if (firstWord > lastWord) continue;
    while (words[lastWord] === WHITE_WORD) lastWord--;

    let firstByte = 4 * firstWord;
    let lastByte = 4 * lastWord + 3;
    while (bytes[firstByte] === WHITE) firstByte++;
    while (bytes[lastByte] === WHITE) lastByte--;
    const first = Math.floor((firstByte - 4 * start) / pixelBytes);
    const last = Math.floor((lastByte - 4 * start) / pixelBytes);
    bounds.addRun(area.y + row, area.x + first, area.x + last);
  }
  return bounds.box;
}

/** @param {Uint8Array} bytes @param {Box} area that they show @param {number} pixelBytes @returns {Counted} */
function countsIn(bytes, area, pixelBytes) {
  const box = touchedBox(bytes, area, pixelBytes);
  const counts = new Uint8Array(box.width * box.height);
  let most = 0;
  for (let row = 0; row < box.height; row++) {
    const start = (box.y - area.y + row) * area.width + box.x - area.x;
    for (let column = 0; column < box.width; column++) {
      const count = WHITE - bytes[(start + column) * pixelBytes];
      counts[row * box.width + column] = count;
      if (count > most) most = count;
    }
  }
  return { box, counts, most };
}

export class Counter {
  /** @param {import("./scratch.js").Scratch} scratch @param {import("./painter.js").Painter} painter */
  constructor(scratch, painter) {
    const { gl } = scratch;
    this.gl = gl;
    this.scratch = scratch;
    this.painter = painter;
    this.whole = scratch.whole;
    /** The part of the target that may not be white. */
    this.dirty = scratch.whole;

    // One byte for each pixel is four times as fast to read, where the browser allows that.
    this.target = scratch.target("counts", isWebgl2(gl) ? "red" : "bytes", "fixed");
    this.readsRed = isWebgl2(gl) && gl.getParameter(gl.IMPLEMENTATION_COLOR_READ_FORMAT) === gl.RED;
    if (!this.readsRed) this.target = scratch.target("counts", "bytes", "fixed");
    this.pixelBytes = this.readsRed ? 1 : 4;
    this.bytes = new Uint8Array(this.whole.width * this.whole.height * this.pixelBytes);

    this.begin(EMPTY_BOX);
    if (this.read({ x: 0, y: 0, width: 16, height: 16 }).most > 0 && !gl.isContextLost())
      throw new Error("the browser scrambles what is read from a canvas; allow canvas access for this site");
  }

  /** @param {Box} area */
  begin(area) {
    this.scratch.begin(this.target, this.dirty);
    this.scratch.clearToWhite();
    this.gl.scissor(area.x, area.y, area.width, area.height);
    this.dirty = area;
  }

  /** @param {Box} area */
  read(area) {
    const { gl } = this;
    const x = area.x - (area.x % 4);
    const width = 4 * Math.ceil((area.x + area.width - x) / 4);
    gl.readPixels(x, area.y, width, area.height, this.readsRed ? gl.RED : gl.RGBA, gl.UNSIGNED_BYTE, this.bytes);
    const counted = countsIn(this.bytes, { ...area, x, width }, this.pixelBytes);
    this.dirty = counted.box;
    return counted;
  }

  /** The shaders are the page's own, so it is the blend that counts. @param {Draw} draw */
  countByBlending(draw) {
    const { gl } = this;
    this.begin(draw.area);
    this.scratch.setColorWrites(true, { source: gl.ZERO, destination: gl.CONSTANT_ALPHA, equation: gl.FUNC_ADD });
    gl.blendColor(0, 0, 0, 254 / 255);
    draw.issue();
    return this.read(draw.area);
  }

  /**
   * Takes `amount` off each pixel whose stencil value has any of these bits.
   * @param {Draw} draw @param {number} bits @param {number} amount
   */
  subtractWhere(draw, bits, amount) {
    const { gl } = this;
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.NOTEQUAL, 0, bits);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
    this.scratch.setColorWrites(true, { source: gl.ONE, destination: gl.ONE, equation: gl.FUNC_REVERSE_SUBTRACT });
    this.painter.fill(draw.state, this.whole, amount / 255);
  }

  /**
   * This is slower, because the stencil buffer has to be turned into colours bit by bit. But it counts up to 255, and
   * needs no colour from the page's shader.
   * @param {Draw} draw @param {Box} area
   */
  countByStencil(draw, area) {
    this.begin(area);
    this.scratch.startStencilCount();
    this.scratch.setColorWrites(false);
    draw.issue();
    this.subtractWhere(draw, 0xff, 1);
    const touched = this.read(area);
    if (touched.most === 0) return touched;

    this.begin(touched.box);
    for (let bit = 1; bit <= 0xff; bit *= 2) this.subtractWhere(draw, bit, bit);
    return this.read(touched.box);
  }

  /** @param {Draw} draw */
  count(draw) {
    if (!draw.hasColors) return this.countByStencil(draw, draw.area);
    const counted = this.countByBlending(draw);
    return counted.most < COUNTED_BY_BLENDING ? counted : this.countByStencil(draw, counted.box);
  }
}
