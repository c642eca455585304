// Decides when a page has a frame that is worth offering, and on which canvases.
import { setTimeout as sleep } from "node:timers/promises";
import { Numbering } from "./numbering.js";
import { drawsElsewhere, noSuchCanvas, whatIsAwaited, whyNothingIsDrawn } from "./refusals.js";

/** @typedef {import("./numbering.js").NumberedCanvas} Canvas */
/** @typedef {{ frame: number, canvas: string }} Wish which has 0 and "" where the user has none */

const POLL_MS = 5;

/** A stream may never end. */
const LOADING_MS = 8000;

/** One request often leads to the next, so loading is over only when so many looks in a row find none. */
const QUIET_LOOKS = 2;

/** A page is at rest once it has been idle for this long. A refusal waits longer, as it cannot be taken back. */
const RESTING_MS = 150;
const REFUSING_MS = 1000;

/** What is not there after this long is taken not to come, though the page is busy. */
const MISSING_MS = 4000;
const STOPPED_MS = 8000;

const NUDGE_MS = 300;

/** Tells for how long a value has been the same. */
class Steadiness {
  /** @type {unknown} */
  value = undefined;
  since = 0;

  /** @param {unknown} value */
  msOf(value) {
    if (value !== this.value) this.since = Date.now();
    this.value = value;
    return Date.now() - this.since;
  }
}

export class Watch {
  /** The number of the frame that each canvas last offered, by the canvas's key. @type {Map<string, number>} */
  offered = new Map();
  /** @type {import("./tab.js").Status} */
  status = { canvases: [], otherUses: [], isLoading: true, isIdle: false };
  /** @type {Canvas[]} */
  all = [];
  /** Those that the user's wish allows. @type {Canvas[]} */
  chosen = [];
  /** For how long nothing has been drawn or loaded, and for how long the page has also been idle. */
  stillMs = 0;
  idleMs = 0;
  stillness = new Steadiness();
  idleness = new Steadiness();

  /** @param {import("./tab.js").Tab} tab @param {Wish} wish @param {(what: string) => void} onWaiting */
  constructor(tab, wish, onWaiting) {
    this.tab = tab;
    this.wish = wish;
    this.onWaiting = onWaiting;
    this.numbering = new Numbering(tab);
  }

  /** @param {Canvas} canvas */
  isChosen({ number, matchesSelector }) {
    const which = this.wish.canvas;
    return /^\d+$/.test(which) ? number === Number(which) : !which || matchesSelector;
  }

  async look() {
    await sleep(POLL_MS);
    const status = (this.status = await this.tab.status());
    this.all = await this.numbering.number(status.canvases);
    this.chosen = this.all.filter((canvas) => this.isChosen(canvas));
    const progress = `${status.isLoading} ${this.chosen.map(({ frames }) => frames)}`;
    this.stillMs = this.stillness.msOf(progress);
    this.idleMs = this.idleness.msOf(status.isIdle ? progress : NaN); // NaN differs even from itself.
  }

  async untilLoaded() {
    this.onWaiting("the page to load");
    const end = Date.now() + LOADING_MS;
    for (let quietLooks = 0; quietLooks < QUIET_LOOKS && Date.now() < end; ) {
      await sleep(POLL_MS);
      quietLooks = (await this.tab.status()).isLoading ? 0 : quietLooks + 1;
    }
  }

  /** Throws if there is no point in waiting for a first frame. */
  refuseIfHopeless() {
    const { status, chosen, all } = this;
    const isAtRest = this.idleMs > REFUSING_MS;
    const isLate = isAtRest || (this.stillMs > MISSING_MS && !status.isLoading);
    if (isLate && all.length > 0 && chosen.length === 0) throw new Error(noSuchCanvas(this.wish.canvas, all));
    if (isAtRest || (isLate && drawsElsewhere(status))) throw new Error(whyNothingIsDrawn(status));
  }

  /** The canvases with a frame that has not been offered. One that only clears counts while none has drawn. */
  withNews() {
    const drawn = this.chosen.filter(({ frames }) => frames > 0);
    const candidates = drawn.length > 0 ? drawn : this.chosen.filter(({ keptFrame }) => keptFrame === 0);
    return candidates.filter(({ key, frames }) => frames > (this.offered.get(key) ?? -1));
  }

  /** Has the latest frame of each canvas with news recorded, and gives those canvases. */
  async collect() {
    const asked = this.withNews();
    const current = () => this.chosen.filter(({ key }) => asked.some((canvas) => canvas.key === key));
    const outdated = asked.filter(({ keptFrame, frames }) => keptFrame < frames);
    if (outdated.length === 0) return asked;

    for (const canvas of outdated) await this.tab.order(canvas, "ask");
    do await this.look();
    while (current().some(({ isAsked, isMoving }) => isAsked && isMoving));

    const stopped = () => current().filter(({ isAsked }) => isAsked);
    for (const canvas of stopped()) await this.tab.order(canvas, "nudge");
    for (const end = Date.now() + NUDGE_MS; stopped().length > 0 && Date.now() < end; ) await this.look();
    return current();
  }

  /** Notes that these are offered, and puts the largest first. @param {Canvas[]} canvases */
  offer(canvases) {
    const fresh = canvases.filter(({ key, keptFrame }) => keptFrame > (this.offered.get(key) ?? -1));
    for (const { key, frames, isAsked } of canvases) {
      if (isAsked) this.tab.print(`The page stopped at frame ${frames}, which only --frame ${frames} can capture.`);
      this.offered.set(key, frames);
    }
    return fresh.sort((a, b) => b.pixels - a.pixels);
  }

  /** The first frames that are drawn once the page has loaded, or the last ones if it rests. */
  async firstFrames() {
    await this.untilLoaded();
    if (this.wish.frame) return this.numberedFrames();
    for (;;) {
      await this.look();
      const canvases = this.offer(await this.collect());
      if (canvases.length > 0) {
        for (const other of this.all) if (!this.isChosen(other)) await this.tab.order(other, "ignore");
        return canvases;
      }
      this.refuseIfHopeless();
      this.onWaiting(whatIsAwaited(this.status));
    }
  }

  /** The next frames, after the page has run for a while. There are none if it is at rest. @param {number} ms */
  async laterFrames(ms) {
    const end = Date.now() + ms;
    for (;;) {
      await this.look();
      const isAtRest = this.idleMs > RESTING_MS;
      if (Date.now() < end && !isAtRest) continue;
      const canvases = this.offer(await this.collect());
      if (canvases.length > 0 || isAtRest || Date.now() > end + STOPPED_MS) return canvases;
    }
  }

  /** The frame whose number the user gave, on each canvas that gets so far. */
  async numberedFrames() {
    const wanted = this.wish.frame;
    for (;;) {
      await this.look();
      const there = this.chosen.filter(({ keptFrame }) => keptFrame === wanted);
      const isOnItsWay = this.chosen.some(({ frames, isMoving }) => frames > 0 && frames < wanted && isMoving);
      if (there.length > 0 && !isOnItsWay) return this.offer(there);

      const reached = Math.max(0, ...this.chosen.map(({ frames }) => frames));
      if (reached === 0) this.refuseIfHopeless();
      else if (this.idleMs > REFUSING_MS || this.stillMs > STOPPED_MS)
        throw new Error(`the page stopped drawing at frame ${reached}, so there is no frame ${wanted}`);
      this.onWaiting(reached ? `frame ${wanted}; the page is at frame ${reached}` : whatIsAwaited(this.status));
    }
  }

  /** What the user sees now. If that was not recorded, it is the next frame. */
  async framesOnKey() {
    for (let hasAdvised = false; ; hasAdvised = true) {
      await this.look();
      if (this.all.length > 0 && this.chosen.length === 0) throw new Error(noSuchCanvas(this.wish.canvas, this.all));
      if (drawsElsewhere(this.status)) throw new Error(whyNothingIsDrawn(this.status));
      const canvases = (await this.collect()).filter(({ isAsked }) => !isAsked);
      if (canvases.length > 0) return this.offer(canvases);
      if (!hasAdvised) this.tab.print("The page is not drawing. Move its view a little, and that frame is captured.");
    }
  }
}
