// Writes the capture file; docs/capture-file.md describes it, and inspector/capture/capture.h names its numbers.

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {import("./state.js").State} State
 * @typedef {{ clears: number, draw: number, mode: number, traits: number, state: State, box: Box,
 *             counts?: Uint8Array, fragments?: Uint32Array }} Event
 * @typedef {{ width: number, height: number, depthBits: number, subpixelBits: number, samples: number, traits: number,
 *             framebuffer: WebGLFramebuffer | null, before?: Uint8Array, after?: Uint8Array, events: Event[] }} Pass
 * @typedef {{ text: string, origin: string, draw: number, error: number }} Call
 */

export const LIMITS = { layers: 254, draws: 20_000, calls: 500_000, megabytes: 1024, side: 8192 };
export const EVENT = { usesStencil: 1, usesCoverage: 2, textureIsMissing: 4, textureIsIncomplete: 8 };
export const PASS = {
  isOffscreen: 1, hasAlpha: 2, startsCleared: 4, keepsColor: 8, holdsFloats: 16, holdsSrgb: 32,
  pageShows: 64, isResumed: 128, nextClearBlocked: 256,
};

/** Typed arrays are little-endian wherever WebGL runs. @param {(number | boolean)[]} values */
const words = (...values) => Uint32Array.from(values, Number);

/** @param {Call[]} calls @param {Pass[]} passes */
export function encodeCapture(calls, passes) {
  const encoder = new TextEncoder();
  /** @type {ArrayBufferView[]} */
  const parts = [encoder.encode("BLENDCAP"), words(1)];

  /** @param {string} tag @param {(ArrayBufferView | undefined)[]} contents */
  function record(tag, ...contents) {
    const present = contents.flatMap((part) => (part ? [part] : []));
    parts.push(encoder.encode(tag), words(present.reduce((sum, part) => sum + part.byteLength, 0)), ...present);
  }

  record("INFO", words(true));
  for (const { text, origin, draw, error } of calls) record("CALL", words(draw, error), encoder.encode(`${text}\n${origin}`));
  for (const pass of passes) {
    record("PASS", words(pass.width, pass.height, pass.depthBits, pass.subpixelBits, pass.samples, pass.traits));
    if (pass.before) record("FROM", pass.before);
    if (pass.after) record("PIXL", pass.after);
    for (const { clears, draw, mode, traits, box, state, counts, fragments } of pass.events)
      record(
        "EVNT",
        words(clears, draw, mode, traits, box.x, box.y, box.width, box.height),
        words(state.blend, ...state.factors, ...state.equations, ...state.colorMask, state.depthTest, state.depthMask, state.depthFunc),
        Float32Array.of(...state.blendColor, ...state.clearColor, state.clearDepth),
        counts,
        fragments,
      );
  }
  record("END ");

  const file = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let at = 0;
  for (const part of parts) {
    file.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += part.byteLength;
  }
  return file;
}
