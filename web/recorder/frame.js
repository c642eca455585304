// Gathers one frame of one context, call by call.
import { callOrigin, callText } from "./call-text.js";
import { encodeCapture, EVENT, LIMITS, PASS } from "./capture-file.js";
import { intersect, Reader } from "./reader.js";
import { applyState, isWebgl2, readBindings, readState, restoreBindings, restoreInputs } from "./state.js";
import { boundTarget, readBoundTarget } from "./target.js";
import { checkTextures } from "./texture-check.js";

/** @typedef {import("./state.js").GL} GL */
/** @typedef {import("./capture-file.js").Pass} Pass */

export const DRAWS = /^(draw(Arrays|Elements|Range)|multiDraw)/;
export const CLEARS = /^clear(Bufferf.)?$/;
const NEXT_FRAME_MS = 500;
const SETS = /^(enable|disable)$|^(blend|colorMask|depth|cullFace|scissor|stencil|clear(Color|Depth|Stencil))/;
const RETARGETS = /^(bindFramebuffer|deleteFramebuffer|framebuffer|blitFramebuffer|invalidate)/;

/** The page's own getError must still give what we took. @param {GL} gl @param {number} error */
function giveBack(gl, error) {
  if (Object.hasOwn(gl, "getError")) return;
  gl.getError = () => (Reflect.deleteProperty(gl, "getError"), error);
}

/** Transform feedback would write its vertices again, and an occlusion query would count them. @param {GL} gl */
const repeatsWouldCount = (gl) =>
  isWebgl2(gl) &&
  (gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) ||
    [gl.ANY_SAMPLES_PASSED, gl.ANY_SAMPLES_PASSED_CONSERVATIVE].some((target) => gl.getQuery(target, gl.CURRENT_QUERY)));

export class Frame {
  /** @type {import("./capture-file.js").Call[]} */ calls = [];
  /** @type {Pass[]} */ passes = [];
  /** @type {Pass | null} */ open = null;
  /** @type {Reader | null} */ reader = null;
  /** @type {import("./state.js").State | null} */ knownState = null;
  failure = "";
  draws = 0;
  bytes = 0;
  attachmentsChanged = false;
  settled = Promise.resolve();

  /** @param {GL} gl */
  constructor(gl) {
    this.gl = gl;
  }

  get state() {
    return (this.knownState ??= readState(this.gl));
  }

  /** Runs work of our own, which must leave no GL error for the page and never throw into it. @param {() => void} work */
  aside(work) {
    const { gl } = this;
    const held = Object.getOwnPropertyDescriptor(gl, "getError");
    Reflect.deleteProperty(gl, "getError");
    try {
      if (!this.failure) work();
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
    }
    for (let tries = 0; tries < 8 && gl.getError(); tries++) continue;
    if (held) Object.defineProperty(gl, "getError", held);
  }

  /** Makes the page's call, and notes it. @param {string} name @param {any[]} values @param {() => unknown} issue */
  call(name, values, issue) {
    const { gl } = this;
    if (this.failure || name === "getError") return issue();
    if (this.calls.length === 0) this.takeError();
    const draws = DRAWS.test(name);
    if (draws) this.aside(() => this.recordDraw(values[0], issue));
    else if (CLEARS.test(name)) this.aside(() => this.recordClear(name, values));
    else if (RETARGETS.test(name)) this.closePass();
    this.attachmentsChanged ||= name.startsWith("framebuffer");
    if (SETS.test(name)) this.knownState = null;

    const result = issue();
    const error = gl.isContextLost() ? 0 : this.takeError();
    if (this.calls.length < LIMITS.calls)
      this.calls.push({ text: callText(name, values), origin: draws || error ? callOrigin() : "", draw: draws ? this.draws : 0, error });
    return result;
  }

  takeError() {
    const error = Object.getPrototypeOf(this.gl).getError.call(this.gl);
    if (error) giveBack(this.gl, error);
    return error;
  }

  /** The canvas is one pass however often it is left. Another target may be put to a new use. */
  openPass() {
    const { open, gl } = this;
    const resized = open && !open.framebuffer && (open.width !== gl.drawingBufferWidth || open.height !== gl.drawingBufferHeight);
    if (open && !resized && (!open.framebuffer || open.events.some((event) => event.draw))) return open;
    const pass = boundTarget(gl);
    if (open && open.width === pass.width && open.height === pass.height) return open;
    // A resized canvas starts afresh. A texture's size was misjudged, from a viewport that was set only after the clear.
    if (open) this.passes.splice(this.passes.indexOf(open), 1);
    if (open?.framebuffer) pass.events = open.events.map((clear) => ({ ...clear, box: { x: 0, y: 0, width: pass.width, height: pass.height } }));
    if (!pass.framebuffer) this.passes = this.passes.filter((other) => other.framebuffer || (other.width === pass.width && other.height === pass.height));
    const earlier = this.passes.filter((other) => other.framebuffer === pass.framebuffer).at(-1);
    const sameSize = earlier?.width === pass.width && earlier.height === pass.height;
    if (sameSize && (!pass.framebuffer || (earlier === this.passes.at(-1) && !this.attachmentsChanged))) return (this.open = earlier);
    if (Math.max(pass.width, pass.height) > LIMITS.side)
      throw new Error(`a target is ${pass.width}x${pass.height}, and the limit is ${LIMITS.side} a side`);
    if (sameSize) pass.traits |= PASS.isResumed;
    pass.before = readBoundTarget(this.gl, pass);
    this.spend(8 * pass.width * pass.height);
    this.attachmentsChanged = false;
    this.passes.push(pass);
    return (this.open = pass);
  }

  /** Also whenever the page's script pauses: after that the browser may clear the canvas. */
  closePass() {
    const pass = this.open;
    if (pass) this.aside(() => (pass.after = readBoundTarget(this.gl, pass)));
    this.open = null;
  }

  /** @param {number} bytes */
  spend(bytes) {
    this.bytes += bytes;
    if (this.bytes > LIMITS.megabytes * 2 ** 20)
      throw new Error(`the frame's fragments take over ${LIMITS.megabytes} MB, the limit; try a smaller canvas`);
  }

  /** @param {Pass} pass */
  drawable({ width, height }) {
    return intersect({ x: 0, y: 0, width, height }, this.state.scissor ? this.state.scissorBox : [0, 0, width, height]);
  }

  /** @param {string} name @param {any[]} values */
  recordClear(name, [mask, drawBuffer, value, offset = 0]) {
    const { gl } = this, pass = this.openPass(), state = { ...this.state };
    if (name === "clearBufferfi") [mask, state.clearDepth] = [gl.DEPTH_BUFFER_BIT, value];
    else if (name !== "clear" && mask === gl.DEPTH) [mask, state.clearDepth] = [gl.DEPTH_BUFFER_BIT, value[offset]];
    else if (name !== "clear") [mask, state.clearColor] = [drawBuffer ? 0 : gl.COLOR_BUFFER_BIT, [...value.slice(offset, offset + 4)]];
    if (mask) pass.events.push({ clears: mask, draw: 0, mode: 0, traits: 0, state, box: this.drawable(pass) });
  }

  /** @param {number} mode @param {() => unknown} issue */
  recordDraw(mode, issue) {
    if (++this.draws > LIMITS.draws) throw new Error(`the frame has more than ${LIMITS.draws} draws, the limit`);
    const { gl, state } = this, pass = this.openPass(), area = this.drawable(pass);
    const stencilled = state.stencilTest && state.stencils.some(([func]) => func !== gl.ALWAYS);
    const traits = (stencilled ? EVENT.usesStencil : 0) | (state.coverage ? EVENT.usesCoverage : 0);
    /** @type {import("./capture-file.js").Event} */
    const event = { clears: 0, draw: this.draws, mode, traits, state, box: { x: 0, y: 0, width: 0, height: 0 } };
    pass.events.push(event);
    if (!area.width || state.discards || repeatsWouldCount(gl)) return;
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    if (program && gl.getProgramParameter(program, gl.DELETE_STATUS))
      throw new Error("a program was deleted while it is in use, and inspecting would destroy it; call deleteProgram later");

    const draw = { issue, state, bindings: readBindings(gl) };
    try {
      if (this.reader?.whole.width !== Math.max(pass.width, 16) || this.reader.whole.height !== Math.max(pass.height, 16)) {
        this.reader?.free();
        this.reader = new Reader(gl, pass.width, pass.height);
        restoreInputs(gl, draw.bindings);
      }
      const counted = this.reader.count(draw, area);
      if (!counted) return;
      const fragments = this.reader.fragments(draw, mode >= gl.TRIANGLES, counted.box, counted.counts);
      Object.assign(event, counted, { fragments, traits: traits | checkTextures(this.reader, draw, fragments, counted) });
      this.spend(counted.counts.length + fragments.byteLength);
    } finally {
      applyState(gl, state);
      restoreBindings(gl, draw.bindings);
    }
  }

  finish() {
    this.reader?.free();
    this.reader = null;
    if (!this.state.depthMask) this.settled = this.watchNextClear();
  }

  /** Only the next frame's clear, if there is one, can tell whether the mask was left off by mistake. @returns {Promise<void>} */
  watchNextClear() {
    const { gl } = this;
    return new Promise((resolve) => {
      const end = () => (Reflect.deleteProperty(gl, "clear"), resolve());
      setTimeout(end, NEXT_FRAME_MS);
      gl.clear = (mask) => {
        end();
        if (mask & gl.DEPTH_BUFFER_BIT && !gl.getParameter(gl.DEPTH_WRITEMASK))
          for (const pass of this.passes) pass.traits |= PASS.nextClearBlocked;
        gl.clear(mask);
      };
    });
  }

  async encode() {
    await this.settled;
    if (this.failure) throw new Error(this.failure);
    return encodeCapture(this.calls, this.passes);
  }
}
