// The textures that a frame's draws read.
import { boundToUnit, withTexture } from "./bindings.js";
import { boxOfSize } from "./box.js";
import { TEXTURE } from "./capture.js";
import { Numbering } from "./numbering.js";
import { thinnedSize } from "./pictures.js";
import { factsOf } from "./programs.js";
import { plainParameters } from "./scratch.js";
import { isSrgbFormat, storageOf } from "./storage.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./bindings.js").Sampled} Sampled */
/** @typedef {import("./reader.js").Reader} Reader */
/** @typedef {import("./state.js").State} State */

/**
 * @typedef {object} Entry
 * @property {number} number in the capture
 * @property {import("./capture.js").Texture} facts
 * @property {import("./storage.js").Storage | undefined} storage
 * @property {import("./capture.js").Picture} [texels] once they have been read, whether or not they are kept
 */

/** What one sampler of a draw reads. @typedef {Sampled & { name: string, unit: number, entry: Entry | null }} Input */

const MOST_WITH_TEXELS = 64;

/**
 * Reads a texture with NEAREST from level 0, whatever its own parameters are.
 * @param {Reader} reader @param {State} state @param {WebGLTexture | null} texture @param {import("./box.js").Box} size
 */
export function samplePlainly(reader, state, texture, size) {
  const { gl } = reader;
  return withTexture(gl, 0, { texture }, () => {
    const own = plainParameters(gl).map(([name]) => [name, gl.getTexParameter(gl.TEXTURE_2D, name)]);
    for (const [name, value] of plainParameters(gl)) gl.texParameteri(gl.TEXTURE_2D, name, value);
    const colors = reader.sample(state, { texture }, size);
    for (const [name, value] of own) gl.texParameteri(gl.TEXTURE_2D, name, value);
    return colors;
  });
}

export class Textures {
  /** A texture gets a new entry when it is filled again, or filtered in another way. @type {Map<string, Entry>} */
  entries = new Map();
  identities = new Numbering();
  withTexels = 0;

  // Asking for these is a round trip to the GPU's process, so the answers are kept until a call may change them.
  /** @type {Map<WebGLProgram, number[]>} */
  unitsOfPrograms = new Map();
  /** @type {Map<WebGLTexture | WebGLSampler, number[]>} */
  filters = new Map();

  /** @param {GL} gl @param {import("./capture.js").Budget} budget */
  constructor(gl, budget) {
    this.gl = gl;
    this.budget = budget;
  }

  /** @param {string} name of a call that the page has made @param {any[]} values */
  noteCall(name, [first]) {
    const { gl } = this;
    if (name.startsWith("uniform1i")) this.unitsOfPrograms.delete(gl.getParameter(gl.CURRENT_PROGRAM));
    else if (name === "linkProgram") this.unitsOfPrograms.delete(first);
    else if (name.startsWith("texParameter")) this.filters.delete(gl.getParameter(gl.TEXTURE_BINDING_2D));
    else if (name.startsWith("samplerParameter")) this.filters.delete(first);
  }

  /** @param {WebGLTexture} texture @param {WebGLSampler | null | undefined} sampler */
  filtersOf(texture, sampler) {
    const { gl } = this;
    const names = [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER];
    /** @param {number} name @returns {number} */
    const ask = (name) =>
      sampler
        ? gl.getSamplerParameter(sampler, name)
        : withTexture(gl, 0, { texture }, () => gl.getTexParameter(gl.TEXTURE_2D, name));
    const filters = this.filters.get(sampler ?? texture) ?? names.map(ask);
    this.filters.set(sampler ?? texture, filters);
    return filters;
  }

  /** @param {Sampled} sampled */
  entryFor({ texture, sampler }) {
    if (!texture) return null;
    const storage = storageOf(texture);
    const [minFilter, magFilter] = this.filtersOf(texture, sampler);
    const key = [this.identities.of(storage ?? texture), storage?.uploads, minFilter, magFilter].join();
    if (!this.entries.has(key)) {
      const { width = 0, height = 0, format = 0, uploadTraits = 0 } = storage ?? {};
      const traits = uploadTraits | (isSrgbFormat(format) ? TEXTURE.isSrgb : 0);
      const facts = { width, height, minFilter, magFilter, traits, buffer: 0, texels: null };
      this.entries.set(key, { number: this.entries.size + 1, facts, storage });
    }
    return this.entries.get(key) ?? null;
  }

  /** @param {WebGLProgram} program the one in use @returns {Input[]} */
  inputsOf(program) {
    const { gl } = this;
    const { samplers } = factsOf(gl, program);
    const units = this.unitsOfPrograms.get(program) ?? samplers.map(({ location }) => gl.getUniform(program, location));
    this.unitsOfPrograms.set(program, units);
    return samplers.map(({ name }, i) => {
      const sampled = boundToUnit(gl, units[i]);
      return { ...sampled, name, unit: units[i], entry: this.entryFor(sampled) };
    });
  }

  /** Gives null if the texture has no image. @param {Reader} reader @param {State} state @param {Input} input */
  texelsOf(reader, state, { texture, entry }) {
    if (!entry || !(entry.facts.width > 0 && entry.facts.height > 0)) return null;
    const size = thinnedSize(entry.facts);
    entry.texels ??= { ...size, colors: samplePlainly(reader, state, texture, boxOfSize(size)) };
    return entry.texels;
  }

  /** @param {Reader} reader @param {State} state @param {Input} input */
  keepTexels(reader, state, input) {
    if (!input.entry || input.entry.facts.texels || this.withTexels >= MOST_WITH_TEXELS) return;
    const texels = this.texelsOf(reader, state, input);
    if (!texels) return;
    this.budget.spend(texels.colors.byteLength);
    input.entry.facts.texels = texels;
    this.withTexels++;
  }

  /**
   * For the end of the frame, when it is known what was drawn into.
   * @param {import("./target.js").BufferNumbers} numbers
   */
  list(numbers) {
    return [...this.entries.values()].map(({ facts, storage }) => {
      const buffer = storage ? numbers.ofTexture(storage) : 0;
      // What was uploaded into a target has been drawn over.
      return { ...facts, buffer, traits: buffer ? facts.traits & TEXTURE.isSrgb : facts.traits };
    });
  }
}
