// Numbers a page's canvases in the order of the document. One that comes later gets the next number, wherever it is.

/** @typedef {import("./tab.js").Canvas} Canvas */
/** @typedef {Canvas & { number: number }} NumberedCanvas */

/** Canvases that are in no document come last. */
const NOWHERE = [Number.MAX_SAFE_INTEGER];

/** @param {number[]} a @param {number[]} b */
function comparePlaces(a, b) {
  const depth = a.findIndex((index, i) => index !== b[i]);
  return depth < 0 ? 0 : a[depth] - b[depth];
}

export class Numbering {
  /** @type {string[]} */
  keys = [];

  /** @param {import("./tab.js").Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @param {Canvas} canvas */
  async placeOf({ document, place }) {
    if (!place) return NOWHERE;
    const ofFrame = await this.tab.placeOf(document.frameId).catch(() => NOWHERE);
    return [...ofFrame, ...place];
  }

  /** @param {Canvas[]} canvases @returns {Promise<NumberedCanvas[]>} */
  async number(canvases) {
    const newcomers = canvases.filter(({ key }) => !this.keys.includes(key));
    if (newcomers.length === canvases.length) this.keys = []; // The page has been replaced.
    const placed = await Promise.all(newcomers.map(async (one) => ({ key: one.key, place: await this.placeOf(one) })));
    this.keys.push(...placed.sort((a, b) => comparePlaces(a.place, b.place)).map(({ key }) => key));
    const numbered = canvases.map((canvas) => ({ ...canvas, number: this.keys.indexOf(canvas.key) + 1 }));
    return numbered.sort((a, b) => a.number - b.number);
  }
}
