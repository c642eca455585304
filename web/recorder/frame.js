// Gathers one frame of one context, call by call.
import { callText } from "./call-text.js";
import { callersIn, takeStack } from "./callers.js";
import { Budget, LIMITS } from "./capture.js";
import { Draws } from "./draws.js";
import { CallErrors, dropOwnErrors, takePageError } from "./errors.js";
import { clearEvent, copyEvent } from "./events.js";
import { colorBehind } from "./page-behind.js";
import { Passes } from "./passes.js";
import { StateCache } from "./state.js";
import { buffersToCopy } from "./target.js";

/** @typedef {import("./context.js").GL} GL */

export const DRAWS = /^(draw(Arrays|Elements|Range)|multiDraw)/;
export const CLEARS = /^clear(Buffer(fv|iv|uiv|fi))?$/;
export const COPIES = /^blitFramebuffer$/;

const MOST_CALLERS = 8;
const NEXT_FRAME_MS = 500;

/** The viewer needs about this much for a call, besides its text. */
const CALL_BYTES = 64;

/**
 * Only the next frame's clear, if there is one, can tell whether the depth mask was left off by mistake.
 * @param {GL} gl @returns {Promise<boolean>}
 */
function nextClearIsBlocked(gl) {
  return new Promise((resolve) => {
    const pagesOwn = Object.getOwnPropertyDescriptor(gl, "clear");
    /** @param {boolean} isBlocked */
    function answer(isBlocked) {
      clearTimeout(alarm);
      if (pagesOwn) Object.defineProperty(gl, "clear", pagesOwn);
      else Reflect.deleteProperty(gl, "clear");
      resolve(isBlocked);
    }

    const alarm = setTimeout(() => answer(false), NEXT_FRAME_MS);
    gl.clear = (mask) => {
      answer(Boolean(mask & gl.DEPTH_BUFFER_BIT) && !gl.getParameter(gl.DEPTH_WRITEMASK));
      gl.clear(mask);
    };
  });
}

export class Frame {
  /** From 1, if whoever asked for the frame has counted. */
  number = 0;
  /** Why there will be no capture. */
  failure = "";
  /** @type {import("./capture.js").Call[]} */
  calls = [];
  budget = new Budget();
  nextClear = Promise.resolve(false);

  /** @param {GL} gl */
  constructor(gl) {
    this.gl = gl;
    this.state = new StateCache(gl);
    this.errors = new CallErrors(gl);
    this.passes = new Passes(gl, this.budget);
    this.draws = new Draws(gl, this.passes, this.budget);
  }

  /** Runs work of our own, which must never throw into the page. @template T @param {() => T} work */
  aside(work) {
    if (this.failure || this.gl.isContextLost()) return undefined;
    try {
      return work();
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      this.passes.list = [];
      dropOwnErrors(this.gl);
      return undefined;
    }
  }

  /** Makes the page's call, and notes it. @param {string} name @param {any[]} values @param {() => unknown} issue */
  call(name, values, issue) {
    if (name === "getError") return issue();
    if (this.draws.trial) return this.trialCall(name, values, issue);
    const isEvent = this.aside(() => this.beforeCall(name, values, issue));
    const result = issue();
    this.aside(() => this.afterCall(name, values, Boolean(isEvent)));
    return result;
  }

  /**
   * A trial's calls are not the page's, so none is noted.
   * @param {string} name @param {any[]} values @param {() => unknown} issue
   */
  trialCall(name, values, issue) {
    if (DRAWS.test(name)) return this.aside(() => this.draws.readTrial(this.state.current, issue));
    const result = issue();
    dropOwnErrors(this.gl);
    this.state.noteCall(name);
    this.draws.textures.noteCall(name, values);
    return result;
  }

  /** Says whether the call became an event. @param {string} name @param {any[]} values @param {() => unknown} issue */
  beforeCall(name, values, issue) {
    const { gl, passes } = this;
    if (this.calls.length === 0) takePageError(gl); // That one is from before the frame.
    passes.beforeCall(name, values);
    if (DRAWS.test(name)) return this.draws.record(this.state.current, name, values, issue);

    const target = CLEARS.test(name) || COPIES.test(name) ? passes.target() : null;
    if (!target) return false;
    const event = COPIES.test(name)
      ? copyEvent(gl, target, this.state.current, buffersToCopy(gl, passes.numbers), values)
      : clearEvent(gl, target, this.state.current, name, values);
    if (event) passes.add(target, event);
    return event !== null;
  }

  /** @param {string} name @param {any[]} values @param {boolean} isEvent */
  afterCall(name, values, isEvent) {
    const error = this.errors.after(name, values);
    if (error && isEvent) this.passes.undoLastEvent();
    this.state.noteCall(name);
    this.draws.textures.noteCall(name, values);
    if (this.calls.length >= LIMITS.calls) return;

    const draw = DRAWS.test(name) ? this.draws.count : 0;
    const text = callText(name, values);
    const callers = draw || error ? callersIn(takeStack(), MOST_CALLERS) : [];
    this.budget.spend(CALL_BYTES + text.length + callers.join().length);
    this.calls.push({ text, callers, draw, error });
  }

  /** The page's script has paused, and the browser may now show the canvas and clear it. */
  pause() {
    this.aside(() => this.passes.takePicture());
  }

  finish() {
    this.aside(() => this.passes.close());
    this.draws.free();
    if (!this.failure && !this.state.current.depthMask) this.nextClear = nextClearIsBlocked(this.gl);
  }

  /** @returns {Promise<import("./capture.js").Capture>} */
  async capture() {
    const { gl, draws, passes } = this;
    if (this.failure) throw new Error(this.failure);
    return {
      frameNumber: this.number,
      alphaIsStraight: gl.getContextAttributes()?.premultipliedAlpha === false,
      subpixelBits: draws.subpixelBits || gl.getParameter(gl.SUBPIXEL_BITS),
      nextClearIsBlocked: await this.nextClear,
      page: colorBehind(gl.canvas),
      calls: this.calls,
      objects: draws.objects.texts,
      textures: draws.textures.list(passes.numbers),
      passes: passes.list,
    };
  }
}
