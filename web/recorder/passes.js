// Sorts a frame's events into passes, and takes each pass's pictures.
import { COLOR_KIND, EVENT_KIND, LIMITS, UNREAD } from "./capture.js";
import { dropOwnErrors } from "./errors.js";
import { readPicture, thin } from "./pictures.js";
import { boundTexture } from "./storage.js";
import { boundTarget, BufferNumbers, buffersOf, isSameTarget } from "./target.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./capture.js").Event} Event */
/** @typedef {import("./capture.js").Pass} Pass */
/** @typedef {import("./capture.js").Picture} Picture */
/** @typedef {import("./target.js").Target} Target */

const MOST_THINNED_PICTURES = 64;

/** The viewer needs about this much for an event, besides its fragments. */
const EVENT_BYTES = 512;

const CHOOSES_TARGET = /^(bindFramebuffer|drawBuffers|drawingBufferStorage)/;
const FILLS_TEXTURE = /^(tex(Sub)?Image|texStorage|copyTex|generateMipmap)/;

/** @param {Event} event */
const isReadDraw = (event) => event.kind === EVENT_KIND.draw && event.unread === UNREAD.no;

/** @param {GL} gl @param {Target} target @param {Event} event */
function clearsAllColor(gl, target, { kind, buffers = 0, box, state }) {
  const clearsColor = kind === EVENT_KIND.clear && buffers & gl.COLOR_BUFFER_BIT;
  const masksNothing = state.colorMask.every((writes, channel) => writes || target.colorBits[channel] === 0);
  return clearsColor && masksNothing && box?.width === target.width && box.height === target.height;
}

export class Passes {
  /** @type {Pass[]} */
  list = [];
  numbers = new BufferNumbers();
  /** The buffers that a draw was read into. @type {Set<number>} */
  buffersRead = new Set();
  thinnedPictures = 0;

  /** The bound target, or undefined while that has to be found out. @type {Target | null | undefined} */
  knownTarget;
  /** @type {{ pass: Pass, hasReadDraw: boolean, hasPrepared: boolean, pictureIsStale: boolean } | null} */
  open = null;

  /** @param {GL} gl @param {import("./capture.js").Budget} budget */
  constructor(gl, budget) {
    this.gl = gl;
    this.budget = budget;
  }

  /** The bound target, or null if nothing can be drawn into it. */
  target() {
    const { gl } = this;
    if (this.knownTarget && this.isOutgrownCanvas(this.knownTarget)) this.knownTarget = undefined;
    if (this.knownTarget === undefined) {
      this.knownTarget = boundTarget(gl, this.numbers);
      dropOwnErrors(gl);
    }
    const { width = 0, height = 0 } = this.knownTarget ?? {};
    if (Math.max(width, height) > LIMITS.side)
      throw new Error(`a target is ${width}x${height}, and the limit is ${LIMITS.side} a side`);
    return this.knownTarget;
  }

  /** @param {Target} target */
  isOutgrownCanvas({ framebuffer, width, height }) {
    return !framebuffer && (width !== this.gl.drawingBufferWidth || height !== this.gl.drawingBufferHeight);
  }

  /** @param {Target} target */
  hasReadInto(target) {
    return buffersOf(target).some((buffer) => this.buffersRead.has(buffer));
  }

  /**
   * The framebuffer, texture or renderbuffer that a call changes, if any.
   * @param {string} name @param {any[]} values
   */
  changedBy(name, [first]) {
    const { gl } = this;
    if (/^delete(Framebuffer|Texture|Renderbuffer)/.test(name)) return first;
    if (FILLS_TEXTURE.test(name)) return boundTexture(gl, first);
    if (name.startsWith("renderbufferStorage")) return gl.getParameter(gl.RENDERBUFFER_BINDING);
    if (!/^(framebuffer|invalidate)/.test(name)) return undefined;
    const isForReading = first && first === gl.READ_FRAMEBUFFER;
    return gl.getParameter(isForReading ? gl.READ_FRAMEBUFFER_BINDING : gl.FRAMEBUFFER_BINDING);
  }

  /**
   * Binding another target ends no pass yet, as the page may come back without drawing there. But a pass must end
   * before a call that takes its picture away.
   * @param {string} name @param {any[]} values
   */
  beforeCall(name, values) {
    const changed = this.changedBy(name, values);
    const open = this.open?.pass.target;
    if (changed && open && (changed === open.framebuffer || open.attached.includes(changed))) this.close();
    if (changed || CHOOSES_TARGET.test(name)) this.knownTarget = undefined;
  }

  /** @param {Target} target @param {Event} event */
  continuesOpenPass(target, event) {
    if (!this.open || !isSameTarget(this.open.pass.target, target)) return false;
    if (event.kind === EVENT_KIND.copy || this.open.pass.events[0]?.kind === EVENT_KIND.copy) return false;
    return !(this.open.hasPrepared && isReadDraw(event));
  }

  /** @param {Target} target @param {Event} first */
  begin(target, first) {
    this.close();
    // Resizing a canvas wipes it, so the user never sees what was drawn before.
    if (!target.framebuffer) this.list = this.list.filter((pass) => !this.isOutgrownCanvas(pass.target));

    const willReadNoDraw = first.kind === EVENT_KIND.copy || first.unread === UNREAD.prepares;
    const needsNoStart = clearsAllColor(this.gl, target, first) || (target.framebuffer && willReadNoDraw);
    /** @type {Pass} */
    const pass = { target, before: null, after: null, events: [] };
    if (!needsNoStart) this.setPicture(pass, "before", readPicture(this.gl, target));
    this.list.push(pass);
    return { pass, hasReadDraw: false, hasPrepared: false, pictureIsStale: true };
  }

  /** Call this before GL carries the event out. @param {Target} target @param {Event} event */
  add(target, event) {
    if (!this.open || !this.continuesOpenPass(target, event)) this.open = this.begin(target, event);
    this.budget.spend(EVENT_BYTES);
    this.open.pass.events.push(event);
    this.open.pictureIsStale = true;
    if (event.unread === UNREAD.prepares) this.open.hasPrepared = true;
    if (!isReadDraw(event)) return;
    this.open.hasReadDraw = true;
    for (const buffer of buffersOf(target)) this.buffersRead.add(buffer);
  }

  /** GL has refused the event that was added last. A draw stays in the pass, as it has a number. */
  undoLastEvent() {
    const events = this.open?.pass.events ?? [];
    const event = events.at(-1);
    if (event?.kind === EVENT_KIND.draw) Object.assign(event, { fragments: null, unread: UNREAD.no });
    else events.pop();
  }

  /** @param {Pass} pass @param {"before" | "after"} which @param {Picture | null} picture */
  setPicture(pass, which, picture) {
    this.budget.spend((picture?.colors.byteLength ?? 0) - (pass[which]?.colors.byteLength ?? 0));
    pass[which] = picture;
  }

  /** An offscreen pass with no draw that was read is only there to be looked at. */
  get openPassIsMinor() {
    return Boolean(this.open?.pass.target.framebuffer && !this.open.hasReadDraw);
  }

  /** Call this whenever the page's script pauses too, because the browser may then clear the canvas. */
  takePicture() {
    if (!this.open?.pictureIsStale) return;
    const { pass } = this.open;
    const isLeftOut = this.openPassIsMinor && this.thinnedPictures >= MOST_THINNED_PICTURES;
    const picture = isLeftOut ? null : readPicture(this.gl, pass.target);
    this.setPicture(pass, "after", picture && this.openPassIsMinor ? thin(picture) : picture);
    this.open.pictureIsStale = false;
  }

  close() {
    if (!this.open) return;
    this.takePicture();
    if (this.openPassIsMinor) {
      this.setPicture(this.open.pass, "before", null);
      if (this.open.pass.target.colorKind !== COLOR_KIND.none) this.thinnedPictures++;
    }
    this.open = null;
  }
}
