// Decides which frames of one canvas to record. Recording is slow, so a page that keeps drawing is left alone until the
// user asks. But a page may draw a few times and then rest, so its first frames are recorded unasked.
import { keepsEveryFrame } from "./reload.js";

/** @typedef {import("../frame.js").Frame} Frame */

const FRAMES_ALWAYS_KEPT = 4;

/** A page that is quick to record gets some more. */
const FRAMES_KEPT_IF_QUICK = 12;
const QUICK_MS = 500;

/** While it loads, a page may only clear its canvas, or draw into textures. */
const EMPTY_FRAMES_KEPT = 30;

export class FrameKeeper {
  /** The user is waiting for a frame. */
  isAsked = false;
  /** The frame that the canvas shows, if that one was recorded. @type {Frame | null} */
  latest = null;
  #frames = 0;
  #emptyFrames = 0;
  #spentMs = 0;
  #beganAt = 0;

  get hasDrawn() {
    return this.#frames > 0;
  }

  get #wantsFrame() {
    if (this.isAsked || keepsEveryFrame) return true;
    const frames = this.#spentMs < QUICK_MS ? FRAMES_KEPT_IF_QUICK : FRAMES_ALWAYS_KEPT;
    return this.#frames < frames && this.#emptyFrames < EMPTY_FRAMES_KEPT;
  }

  /** A kept frame holds only until the next, so that one must be noticed. This costs nothing while the page rests. */
  get needsWatching() {
    return this.#wantsFrame || this.latest !== null;
  }

  /** Says whether to record it. */
  beginFrame() {
    this.#beganAt = performance.now();
    return this.#wantsFrame;
  }

  /** @param {Frame | null} frame @param {boolean} drew whether it drew on the canvas */
  endFrame(frame, drew) {
    if (drew) this.#frames++;
    else this.#emptyFrames++;
    if (frame) this.#spentMs += performance.now() - this.#beganAt;
    // Work on a texture, such as picking, does not replace the picture.
    if (drew || !this.hasDrawn || frame?.failure) this.latest = frame;
  }
}
