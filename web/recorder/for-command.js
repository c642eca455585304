// What the page driver puts into each document of a page. The driver calls window.blendlabRecorder from outside.
import { activity, afterNextTick, followActivity, isIdle, now } from "./command/activity.js";
import { elementOf, followCanvases, isSelfTest, labelOf, matches, otherUses, placeOf } from "./command/canvases.js";
import { Film } from "./command/film.js";
import { Handover } from "./handover.js";
import { overhear } from "./overhear.js";
import { watchWebgl } from "./watch.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {ReturnType<typeof describe>} CanvasStatus */
/** @typedef {Awaited<ReturnType<typeof recorder.status>>} DocumentStatus */

const PULSE_MS = 500;

const page = /** @type {any} */ (window);
/** @type {{ frame: number, selector: string }} */
const settings = page.blendlabSettings;
/** It reaches the driver even while the page's script runs. @type {(line: string) => void} */
const tell = page.blendlabTell;

/** A context's place in this map is its id. @type {Map<GL, Film>} */
const films = new Map();
/** The frame that is being recorded, or 0, and when the driver last heard of it. */
const recording = { number: 0, toldAt: 0 };

/** @param {GL} gl */
function filmOf(gl) {
  const film = films.get(gl) ?? new Film(settings.frame);
  films.set(gl, film);
  return film;
}

/** By this the driver tells a slow recording from an endless loop. */
function pulse() {
  if (!recording.number || now() < recording.toldAt + PULSE_MS) return;
  recording.toldAt = now();
  tell(`recording ${recording.number}`);
}

/** @param {[GL, Film]} entry @param {number} id */
function describe([gl, film], id) {
  const element = elementOf(gl);
  return {
    id,
    counts: !isSelfTest(gl, film.frames > 0) && (film.frames > 0 || !gl.isContextLost()),
    label: labelOf(gl),
    pixels: gl.canvas.width * gl.canvas.height,
    place: element?.isConnected ? placeOf(element) : null,
    matchesSelector: matches(gl, settings.selector),
    frames: film.frames,
    /** This is 0 for a frame that only clears, and -1 if there is none. */
    keptFrame: film.kept?.number ?? -1,
    isAsked: film.triesLeft > 0,
    isMoving: film.isMoving,
  };
}

const recorder = {
  async status() {
    await afterNextTick();
    return {
      canvases: [...films].map(describe).filter(({ counts }) => counts),
      otherUses: otherUses(),
      isLoading: document.readyState !== "complete" || activity.decodings > 0,
      isIdle: isIdle(),
    };
  },

  placeOf,

  /** @param {number} id */
  ask: (id) => [...films.values()][id].ask(),

  /** @param {number} id */
  ignore(id) {
    [...films.values()][id].isIgnored = true;
  },

  /** Most pages that draw only on demand do so when their window's size changes. */
  nudge: () => window.dispatchEvent(new Event("resize")),

  /** @param {number} id */
  async handOver(id) {
    const [gl, { kept }] = [...films][id];
    if (!kept) throw new Error("no frame was recorded");
    return new Handover(await kept.capture(), elementOf(gl));
  },
};
page.blendlabRecorder = recorder;

followActivity();
followCanvases();
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) overhear(prototype, "readPixels", pulse);
window.addEventListener("keydown", ({ key }) => key === "F9" && tell("key"), { capture: true });
watchWebgl({
  onContext: filmOf,
  wantsFrame: (gl) => filmOf(gl).wantsFrame(),
  onDraw(gl, isRecorded) {
    const film = filmOf(gl);
    film.noteDraw();
    const number = isRecorded ? film.frames + 1 : 0;
    if (number !== recording.number) Object.assign(recording, { number, toldAt: -Infinity });
    pulse();
  },
  onFrame(gl, frame, drew) {
    recording.number = 0;
    filmOf(gl).endFrame(frame, drew);
  },
});
