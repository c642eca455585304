// What a library says of the objects that a frame draws.
import { babylonDrawing } from "./libraries/babylon.js";
import { p5Drawing } from "./libraries/p5.js";
import { threeDrawing } from "./libraries/three.js";
import { Numbering } from "./numbering.js";

/**
 * What a library is drawing just now.
 * @typedef {object} Drawing
 * @property {string} library
 * @property {object} [mesh]
 * @property {object} [material]
 * @property {number} [slot] the material's index, if the mesh has several
 * @property {() => Record<string, string | number | boolean | undefined>} [describe] gives the object's other keys
 * @property {import("./forced-alpha.js").OwnAlpha} [ownAlpha] if the library may write alpha 1 instead
 */

/** @param {[string, unknown]} fact */
function factLine([key, value]) {
  const text = String(typeof value === "boolean" ? Number(value) : value);
  return `${key}=${text.replace(/[\0-\x1f]/g, " ")}`; // eslint-disable-line no-control-regex
}

export class Objects {
  /** @type {string[]} */
  texts = [];
  /** @type {Map<string, number>} */
  numbers = new Map();
  meshes = new Numbering();
  materials = new Numbering();

  /** @param {Drawing} drawing */
  numberOf({ library, slot, describe, ...drawn }) {
    const mesh = this.meshes.of(drawn.mesh) || undefined;
    const material = this.materials.of(drawn.material) || undefined;
    const key = [mesh, material, slot].join();
    const known = this.numbers.get(key);
    if (known) return known;

    const facts = Object.entries({ library, mesh, material, slot, ...describe?.() });
    const lines = facts.filter(([, value]) => value !== undefined && value !== "").map(factLine);
    this.texts.push(lines.join("\n"));
    // With no mesh to go by, each draw is an object of its own.
    if (mesh) this.numbers.set(key, this.texts.length);
    return this.texts.length;
  }

  /** The number is 0 if no known library is drawing. @param {import("./context.js").GL} gl */
  beingDrawn(gl) {
    const drawing = threeDrawing() ?? babylonDrawing(gl) ?? p5Drawing(gl);
    return { number: drawing ? this.numberOf(drawing) : 0, ownAlpha: drawing?.ownAlpha };
  }
}
