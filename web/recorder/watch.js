// Gets between a page and WebGL, and tells where its frames end. While no frame is wanted, it only overhears
// the few calls that make textures and programs.
import { overhearPacking } from "./bindings.js";
import { objectNames } from "./call-text.js";
import { noteExtension } from "./context.js";
import { guardErrors } from "./errors.js";
import { CLEARS, COPIES, DRAWS, Frame } from "./frame.js";
import { listenToBabylon } from "./libraries/babylon.js";
import { listenToThree } from "./libraries/three.js";
import { overhear } from "./overhear.js";
import { overhearPrograms } from "./programs.js";
import { overhearStorage } from "./storage.js";

/** @typedef {import("./context.js").GL} GL */
/**
 * @typedef {object} Listener
 * @property {(gl: GL) => void} [onContext]
 * @property {(values: any[]) => void} [onUpload] of a texture or a program, with the call's arguments
 * @property {(gl: GL) => boolean} wantsFrame asked at each call until the frame clears or draws
 * @property {(gl: GL, isRecorded: boolean) => void} [onDraw] before each, whatever it draws into
 * @property {(gl: GL, frame: Frame | null, drew: boolean) => void} onFrame at the end of one that cleared or drew
 */

/** @type {Map<any, Map<string, Function>>} each prototype's own functions */
const originals = new Map();
/** @type {WeakMap<object, GL>} */
const contextOf = new WeakMap();
/** @type {Map<GL, { frame: Frame | null, time: unknown, paused: boolean, cleared: boolean, drew: boolean }>} */
const inProgress = new Map();
/** @type {Listener} */
let listener;
let watching = false;
let inside = false;

/** @template T @param {() => T} work */
function unwatched(work) {
  const wasInside = inside;
  inside = true;
  try {
    return work();
  } finally {
    inside = wasInside;
  }
}

/** @param {GL} gl */
function endFrame(gl) {
  const current = inProgress.get(gl);
  inProgress.delete(gl);
  if (unwatched(() => gl.isContextLost())) return; // libraries try one out, and then drop it
  unwatched(() => current?.frame?.finish());
  if (current?.cleared || current?.drew) listener.onFrame(gl, current.frame, current.drew);
}

/**
 * A frame may span several callbacks. It ends with the task, or when the page's clock has moved on.
 * @param {GL} gl
 */
function frameOf(gl) {
  const time = document.timeline.currentTime;
  if (inProgress.get(gl)?.paused && inProgress.get(gl)?.time !== time) endFrame(gl);
  const known = inProgress.get(gl);
  const current = known ?? { frame: null, time, paused: true, cleared: false, drew: false };
  if (!known) {
    inProgress.set(gl, current);
    setTimeout(() => inProgress.get(gl) === current && endFrame(gl));
  }
  if (!current.frame && !current.cleared && !current.drew && listener.wantsFrame(gl)) current.frame = new Frame(gl);
  if (current.paused)
    queueMicrotask(() => {
      current.paused = true;
      unwatched(() => current.frame?.pause());
    });
  current.paused = false;
  return current;
}

/** @param {string} name @param {Function} real */
function standIn(name, real) {
  const draws = DRAWS.test(name) || COPIES.test(name);
  const clears = CLEARS.test(name);
  const uploads = /[tT]ex(Sub)?Image|linkProgram/.test(name);
  /** @this {any} @param {any[]} values */
  return function (...values) {
    if (inside || !watching) return real.apply(this, values);
    const gl = contextOf.get(this) ?? this;
    if (uploads) listener.onUpload?.(values);
    const current = frameOf(gl);
    const { frame } = current;
    if (draws) listener.onDraw?.(gl, frame !== null && !frame.failure);
    current.cleared ||= clears;
    current.drew ||= draws && !unwatched(() => gl.getParameter(gl.FRAMEBUFFER_BINDING));
    const issue = () => real.apply(this, values);
    return unwatched(() => (frame ? frame.call(name, values, issue) : issue()));
  };
}

/** @param {any} prototype */
function install(prototype) {
  for (const [name, real] of originals.get(prototype) ?? []) prototype[name] = watching ? standIn(name, real) : real;
}

/** @param {any} prototype */
function adopt(prototype) {
  if (originals.has(prototype)) return;
  const all = Object.entries(Object.getOwnPropertyDescriptors(prototype));
  const functions = all.filter(([name, { value }]) => typeof value === "function" && name !== "constructor");
  originals.set(prototype, new Map(functions.map(([name, { value }]) => [name, value])));
  install(prototype);
}

/** @param {boolean} on */
export function setWatching(on) {
  if (watching === on) return;
  watching = on;
  for (const prototype of originals.keys()) install(prototype);
}

/** @param {GL} gl @param {any[]} values @param {object | null} extension */
function onExtension(gl, [name], extension) {
  if (!extension) return;
  contextOf.set(extension, gl);
  noteExtension(gl, name, extension);
  if (Object.getPrototypeOf(extension) !== Object.prototype) adopt(Object.getPrototypeOf(extension));
}

/** @param {Listener} newListener */
export function watchWebgl(newListener) {
  listener = newListener;
  for (const { prototype } of [window.WebGLRenderingContext, window.WebGL2RenderingContext].filter(Boolean)) {
    guardErrors(prototype);
    overhearStorage(prototype);
    overhearPrograms(prototype);
    overhearPacking(prototype);
    overhear(prototype, "getExtension", onExtension);
    overhear(prototype, "getUniformLocation", (_, [, name], location) => {
      if (location) objectNames.set(location, name);
    });
    adopt(prototype);
  }
  overhear(HTMLCanvasElement.prototype, "getContext", (_, __, context) => {
    if (!context || !("drawArrays" in context)) return;
    listenToBabylon();
    listener.onContext?.(context);
  });
  listenToThree();
  setWatching(true);
}
