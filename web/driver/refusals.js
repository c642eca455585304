// Says why a page gives no frame.

/** @typedef {import("./tab.js").Status} Status */

const MOST_LISTED = 8;

/** The first that applies is the one to name. */
const OTHER_USES = /** @type {const} */ ([
  ["worker", "the page draws only in a worker, which the inspector cannot reach; draw in the page itself for now"],
  ["webgpu", "the page draws with WebGPU, and the inspector reads only WebGL"],
  ["refused", "the browser gave the page no WebGL context; is a GL driver installed (Debian: libgl1-mesa-dri)?"],
  ["2d", "the page draws only on a 2D canvas, and the inspector reads only WebGL"],
]);

/** Whether waiting for WebGL is unlikely to help. A 2D canvas may be only a loading screen. @param {Status} status */
export const drawsElsewhere = ({ canvases, otherUses }) =>
  canvases.length === 0 && otherUses.some((use) => use !== "2d");

/** @param {Status} status */
export function whyNothingIsDrawn({ canvases, otherUses }) {
  if (canvases.length > 0) return "the page made a WebGL context, but drew nothing; if it waits for you, try --on-key";
  const found = OTHER_USES.find(([use]) => otherUses.includes(use));
  return found?.[1] ?? "the page drew nothing with WebGL; if it waits for you, try --on-key";
}

/** It completes "Waiting for". @param {Status} status */
export const whatIsAwaited = ({ canvases, otherUses }) =>
  `the page to draw with WebGL${canvases.length === 0 && otherUses.includes("2d") ? " (so far it uses only 2D)" : ""}`;

/** @param {string} which @param {import("./numbering.js").NumberedCanvas[]} canvases */
export function noSuchCanvas(which, canvases) {
  const list = canvases.slice(0, MOST_LISTED).map(({ number, label }) => `${number} (${label})`);
  if (canvases.length > MOST_LISTED) list.push(`and ${canvases.length - MOST_LISTED} more`);
  return `--canvas ${which} matches no WebGL canvas; the page has ${list.join(", ")}`;
}
