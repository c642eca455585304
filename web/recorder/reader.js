// Reads a draw's fragments out of WebGL, as inspector/capture/reader.c does out of GL. The draw is repeated with its
// own shaders, once for each layer, while the stencil buffer counts a pixel's fragments and lets only one through.
import { Bounds } from "./box.js";
import { COLOR_KIND, PASS, TOO_MANY_LAYERS } from "./capture.js";
import { newColors, wordsOf } from "./colors.js";
import { Counter } from "./counter.js";
import { Painter } from "./painter.js";
import { Scratch } from "./scratch.js";
import { applyPolygonOffset } from "./state.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./box.js").Box} Box */
/** @typedef {import("./capture.js").Fragments} Fragments */
/** @typedef {import("./target.js").Target} Target */

/**
 * @typedef {object} Draw
 * @property {() => unknown} issue makes the page's call
 * @property {number} mode
 * @property {import("./state.js").State} state
 * @property {Target} target
 * @property {Box} area the part of the target that it may write
 * @property {boolean} hasColors is false if WebGL allows the draw only with the colour mask off
 */

const IS_BACK = 0x80000000;
const OWN_DEPTH_BITS = 24;

/** A front face at exactly this depth would pass for a back face, so it is no round number. */
const UNLIKELY_DEPTH = 0.1234567;

/** @param {Target} target */
const needsHalves = (target) =>
  target.colorKind === COLOR_KIND.float || target.isSrgb || target.colorBits.some((bits) => bits > 8);

/** Where each pixel's fragments begin. The last entry is the number of them all. @param {Uint8Array} counts */
function startsOf(counts) {
  const starts = new Uint32Array(counts.length + 1);
  for (let i = 0; i < counts.length; i++) starts[i + 1] = starts[i] + (counts[i] === TOO_MANY_LAYERS ? 0 : counts[i]);
  return starts;
}

/**
 * Stores one layer's fragments, and gives the box that the next layer has.
 * @param {Fragments} fragments @param {Uint32Array} starts @param {number} layer
 * @param {{ box: Box, colors: Uint32Array, depths: Uint32Array }} read
 */
function keepLayer(fragments, starts, layer, { box, colors, depths }) {
  const keptColors = wordsOf(fragments.colors);
  const keptDepths = fragments.depths;
  const colorWords = fragments.colors.BYTES_PER_ELEMENT;
  const next = new Bounds();
  for (let row = 0; row < box.height; row++) {
    const firstPixel = (box.y - fragments.box.y + row) * fragments.box.width + box.x - fragments.box.x;
    let first = -1;
    let last = -1;
    for (let column = 0; column < box.width; column++) {
      const to = starts[firstPixel + column] + layer;
      const end = starts[firstPixel + column + 1];
      if (to >= end) continue;
      const from = row * box.width + column;
      keptDepths[to] = depths[from];
      for (let word = 0; word < colorWords; word++)
        keptColors[to * colorWords + word] = colors[from * colorWords + word];
      if (to + 1 === end) continue;
      if (first < 0) first = column;
      last = column;
    }
    if (first >= 0) next.addRun(box.y + row, box.x + first, box.x + last);
  }
  return next.box;
}

/** Its methods change the page's state and framebuffers, which the caller puts back. */
export class Reader {
  /** @type {Counter | null} */
  counter = null;

  /** @param {GL} gl @param {import("./capture.js").Budget} budget */
  constructor(gl, budget) {
    this.gl = gl;
    this.budget = budget;
    this.scratch = new Scratch(gl);
    this.painter = new Painter(gl);
  }

  /** A unit of polygon offset is one step of the depth buffer, and ours may have finer steps. @param {Draw} draw */
  scalePolygonOffset({ state, target }) {
    if (!state.offsetsPolygons || target.depthBits === 0 || target.depthBits >= OWN_DEPTH_BITS) return;
    const units = state.polygonOffset.units * 2 ** (OWN_DEPTH_BITS - target.depthBits);
    applyPolygonOffset(this.gl, { ...state.polygonOffset, units });
  }

  /**
   * Gets ready to draw only the fragment that is number `layer` on its pixel.
   * @param {import("./scratch.js").ScratchTarget} target @param {Box} box @param {number} layer
   */
  beginLayer(target, box, layer) {
    const { gl } = this;
    this.scratch.begin(target, box);
    this.scratch.startStencilCount(UNLIKELY_DEPTH);
    gl.stencilFunc(gl.EQUAL, layer, 0xff);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.ALWAYS);
  }

  /** @param {Draw} draw @param {Box} box @param {number} layer */
  readLayer(draw, box, layer) {
    const { gl, scratch } = this;
    const depthFormat = draw.target.traits & PASS.hasFloatDepth ? "float" : "fixed";
    const all = scratch.target("layer", needsHalves(draw.target) ? "halves" : "bytes", depthFormat);
    this.beginLayer(all, box, layer);
    if (!draw.hasColors) {
      scratch.clearToWhite();
      scratch.setColorWrites(false);
    }
    draw.issue();

    // A second draw writes the layer's depth only where its fragment is of a back face.
    const hasBothFaces = draw.mode >= gl.TRIANGLES && !draw.state.cull;
    const backs = hasBothFaces ? scratch.target("back faces", null, depthFormat) : null;
    if (backs) {
      this.beginLayer(backs, box, layer);
      scratch.setColorWrites(false);
      gl.stencilFuncSeparate(gl.FRONT, gl.NEVER, layer, 0xff);
      draw.issue();
    }

    const packed = scratch.target("packed", "bytes", null);
    scratch.begin(packed, box);
    this.painter.packDepths(draw.state, scratch.whole, depthFormat, all.depth, backs?.depth ?? null);
    return { box, depths: wordsOf(scratch.read(packed, box)), colors: wordsOf(scratch.read(all, box)) };
  }

  /** Gives null if the draw has no fragments. @param {Draw} draw @returns {Fragments | null} */
  read(draw) {
    const { gl, scratch } = this;
    scratch.reserve(draw.target);
    if (this.counter?.whole !== scratch.whole) this.counter = new Counter(scratch, this.painter);
    const { box, counts, most } = this.counter.count(draw);
    if (most === 0) return null;

    const starts = startsOf(counts);
    const total = starts[counts.length];
    const halves = needsHalves(draw.target);
    this.budget.spend(counts.length + 8 * box.height + total * (halves ? 12 : 8));
    const fragments = { box, counts, colors: newColors(total, halves), depths: new Uint32Array(total) };

    this.scalePolygonOffset(draw);
    let layerBox = box;
    for (let layer = 0; total > 0 && layerBox.width > 0; layer++)
      layerBox = keepLayer(fragments, starts, layer, this.readLayer(draw, layerBox, layer));

    const hasOnlyBackFaces = draw.mode >= gl.TRIANGLES && draw.state.cull && draw.state.cullFace === gl.FRONT;
    if (hasOnlyBackFaces) for (let i = 0; i < total; i++) fragments.depths[i] |= IS_BACK;
    return fragments;
  }

  /**
   * What a shader reads from a texture, when that is stretched to this size.
   * @param {import("./state.js").State} state @param {import("./bindings.js").Sampled} sampled @param {Box} size
   */
  sample(state, sampled, size) {
    const packed = this.scratch.target("packed", "bytes", null);
    this.scratch.begin(packed, size);
    this.painter.copy(state, size, sampled);
    return this.scratch.read(packed, size).slice();
  }

  free() {
    this.scratch.free();
    this.painter.free();
  }
}
