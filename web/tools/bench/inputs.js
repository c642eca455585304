// Large files to time the loaders on.
import { readFileSync, writeFileSync } from "node:fs";
import { build, run } from "./native.js";

/** @param {string} name @param {string | Buffer} content */
const saved = (name, content) => (writeFileSync(`${build}/${name}`, content), `${build}/${name}`);

/** @param {number} triangles */
export function knot(triangles) {
  run(`${build}/tools/assets/make-knot ${build}/knot-${triangles}.json ${triangles}`);
  return `${build}/knot-${triangles}.json`;
}

/** The same model as OBJ and as binary STL. @param {string} json */
export function converted(json) {
  /** @type {number[][]} */
  const [positions, indices] = ((model) => [model.vertexPositions, model.indices])(JSON.parse(readFileSync(json, "utf8")));
  const stl = Buffer.alloc(84 + (50 * indices.length) / 3), lines = [];
  stl.writeUInt32LE(indices.length / 3, 80);
  for (let i = 0; i < 3 * indices.length; i++)
    stl.writeFloatLE(positions[3 * indices[Math.floor(i / 3)] + (i % 3)], 96 + 50 * Math.floor(i / 9) + 4 * (i % 9));
  for (let i = 0; i < positions.length; i += 3) lines.push(`v ${positions.slice(i, i + 3).join(" ")}\n`);
  for (let i = 0; i < indices.length; i += 3) lines.push(`f ${indices.slice(i, i + 3).map((index) => index + 1).join(" ")}\n`);
  return [saved("knot.obj", lines.join("")), saved("knot.stl", stl)];
}

/** @param {number} count */
export const objects = (count) =>
  saved(`objects-${count}.obj`, Array.from({ length: count }, (_, i) => `o ${i}\nv ${i} 0 0\nv ${i} 1 0\nv ${i} 0 1\nf -3 -2 -1\n`).join(""));

/** Squares one behind the other, each filling much of the picture. @param {number} count */
export const layers = (count) =>
  saved(`layers-${count}.obj`, Array.from({ length: count }, (_, i) => `${["-1 -1", "1 -1", "1 1", "-1 1"].map((xy) => `v ${xy} ${i / 999}\n`).join("")}f -4 -3 -2 -1\n`).join(""));

/** @param {number} side */
export const greyImage = (side) => saved(`grey-${side}.pgm`, Buffer.concat([Buffer.from(`P5 ${side} ${side} 255\n`), Buffer.alloc(side * side, 128)]));
