// Finds a place for the button: on the visible part of its canvas, and clear of the page's own controls.
import { HOST_NAME } from "./shadow.js";

const MARGIN = 6;
const PROBE_SPACING = 12;

/** Places to try, as shares of the room across and down: the corners first, and then along the edges. */
const PLACES = [
  [1, 0], [1, 1], [0, 1], [0, 0],
  ...[0.5, 0.25, 0.75].flatMap((share) => [[share, 1], [share, 0], [1, share], [0, share]]),
];

const CONTROLS = `a, button, input, label, select, summary, textarea, [onclick], [role=button], ${HOST_NAME}`;
const COST_OF_CONTROL = 1000;

/** What it costs to cover this element. @param {Element | undefined} element @param {Element} canvas */
function costOf(element, canvas) {
  if (!element || element.contains(canvas)) return 0;
  if (element.closest(CONTROLS)) return COST_OF_CONTROL;
  const [box, canvasBox] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
  if (box.width >= canvasBox.width && box.height >= canvasBox.height) return 0; // a layer over the whole canvas
  return getComputedStyle(element).cursor === "pointer" ? COST_OF_CONTROL : 1;
}

/** Points from one end of a length to the other. @param {number} start @param {number} length */
function pointsAlong(start, length) {
  const gaps = Math.ceil(length / PROBE_SPACING);
  return Array.from({ length: gaps + 1 }, (_, i) => start + (length * i) / gaps);
}

/** @param {DOMRect} box @param {Element} canvas @param {Element} ownHost */
function costOfCovering(box, canvas, ownHost) {
  const root = /** @type {Document | ShadowRoot} */ (canvas.getRootNode());
  let cost = 0;
  for (const y of pointsAlong(box.y, box.height))
    for (const x of pointsAlong(box.x, box.width))
      cost += costOf(root.elementsFromPoint(x, y).find((element) => element !== ownHost), canvas);
  return cost;
}

/**
 * Gives the first place that covers nothing, or else the one that covers least.
 * @param {DOMRectReadOnly} visible the part of the canvas that can be seen
 * @param {{ width: number, height: number }} size of the button
 * @param {Element} canvas @param {Element} ownHost
 */
export function bestPlace(visible, { width, height }, canvas, ownHost) {
  const [roomAcross, roomDown] = [visible.width - width, visible.height - height];
  const margin = Math.max(0, Math.min(MARGIN, roomAcross / 2, roomDown / 2));
  let best = { box: new DOMRect(), cost: Infinity };
  for (const [across, down] of PLACES) {
    const x = visible.x + margin + across * Math.max(0, roomAcross - 2 * margin);
    const y = visible.y + margin + down * Math.max(0, roomDown - 2 * margin);
    const box = new DOMRect(x, y, width, height);
    const cost = costOfCovering(box, canvas, ownHost);
    if (cost < best.cost) best = { box, cost };
    if (cost === 0) break;
  }
  return best.box;
}
