// Counts the frames of one context, and decides which of them to record.
//
// Nobody knows that a frame is a page's last until it is too late to record it. So frames are also recorded unasked,
// until they follow each other so closely, and for so long, that more are sure to come.
import { activity, now } from "./activity.js";

/** @typedef {import("../frame.js").Frame} Frame */

/** Frames with no longer gap between them make one burst. */
const GAP_TICKS = 8;
const GAP_MS = 10_000;

/** How much of a burst is recorded unasked. An animation loop seldom ends, so it gets less. */
const UNASKED = { frames: 30, draws: 1000, megabytes: 200 };
const UNASKED_IN_LOOP = { frames: 10, draws: 50, megabytes: 24 };

/** Some frames draw only into textures, so the next one may not be the one that was asked for. */
const TRIES = 10;

export class Film {
  /** How many frames have drawn to the canvas. */
  frames = 0;
  /** The last recorded frame that drew, or else one that only cleared. @type {Frame | null} */
  kept = null;
  triesLeft = 0;
  isIgnored = false;
  isInFrame = false;
  lastDraw = { tick: -Infinity, time: -Infinity };
  burst = { frames: 0, draws: 0, megabytes: 0 };

  /** @param {number} onlyFrame from 1, or 0 if any may be wanted */
  constructor(onlyFrame) {
    this.onlyFrame = onlyFrame;
  }

  get isMoving() {
    return activity.ticks - this.lastDraw.tick <= GAP_TICKS && now() - this.lastDraw.time < GAP_MS;
  }

  /** Has the next frame recorded, unless the last one was. */
  ask() {
    if (this.kept?.number !== this.frames) this.triesLeft = TRIES;
  }

  wantsFrame() {
    this.isInFrame = false;
    if (this.isIgnored) return false;
    if (this.onlyFrame) return this.frames + 1 === this.onlyFrame;
    if (this.triesLeft > 0 || !this.isMoving) return true;
    const most = activity.isInLoop ? UNASKED_IN_LOOP : UNASKED;
    const { frames, draws, megabytes } = this.burst;
    return frames < most.frames && draws < most.draws && megabytes < most.megabytes;
  }

  noteDraw() {
    if (!this.isInFrame) {
      if (!this.isMoving) this.burst = { frames: 0, draws: 0, megabytes: 0 };
      this.burst.frames++;
      this.triesLeft = Math.max(0, this.triesLeft - 1);
      this.isInFrame = true;
    }
    this.burst.draws++;
    this.lastDraw = { tick: activity.ticks, time: now() };
  }

  /** @param {Frame | null} frame @param {boolean} drew */
  endFrame(frame, drew) {
    if (!drew && !frame?.failure) {
      if (this.frames === 0 && frame) this.kept = frame;
      return;
    }
    this.frames++;
    if (!frame) return;
    frame.number = this.frames;
    this.burst.megabytes += frame.budget.bytes / 2 ** 20;
    this.kept = frame;
    this.triesLeft = 0;
  }
}
