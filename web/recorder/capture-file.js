// Writes the capture file, which docs/capture-file.md describes.
import { EMPTY_BOX } from "./box.js";
import { LIMITS, PASS } from "./capture.js";

/** @typedef {import("./capture.js").Capture} Capture */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const VERSION = 2;
const FROM_WEBGL = 1;
const BLOCK_BYTES = 4 * 2 ** 20;
const DIFFERENCE_DISTANCE = 8;

/** Typed arrays are little-endian wherever WebGL runs. @param {(number | boolean | undefined)[]} values */
const words = (...values) => Uint32Array.from(values, (value) => Number(value ?? 0));

const encoder = new TextEncoder();

/** @param {ArrayBufferView} view */
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @param {ArrayBufferView[]} parts */
const sizeOf = (parts) => parts.reduce((sum, part) => sum + part.byteLength, 0);

/** @param {string} tag @param {ArrayBufferView[]} contents */
const record = (tag, ...contents) => [encoder.encode(tag), words(sizeOf(contents)), ...contents];

/** @param {string} tag @param {import("./capture.js").Picture | null} picture */
function pictureRecord(tag, picture) {
  if (!picture) return [];
  return record(tag, words(picture.width, picture.height, picture.colors.BYTES_PER_ELEMENT), picture.colors);
}

/** @param {import("./box.js").Box} box */
const boxWords = ({ x, y, width, height }) => words(x, y, width, height);

/** @param {import("./state.js").StencilFace} face */
const stencilWords = (face) =>
  words(face.func, face.reference, face.valueMask, face.writeMask, face.onFail, face.onDepthFail, face.onPass);

/** @param {import("./capture.js").Event} event */
function eventRecord(event) {
  const { state, fragments } = event;
  const textures = Array.from({ length: LIMITS.drawTextures }, (_, i) => event.textures?.[i]);
  return record(
    "EVNT",
    words(event.kind, event.buffers, event.draw, event.mode, event.traits, event.unread),
    boxWords(fragments?.box ?? event.box ?? EMPTY_BOX),
    boxWords(state.viewport),
    words(state.blend, ...state.factors, ...state.equations, ...state.colorMask),
    words(state.depthTest, state.depthMask, state.depthFunc, state.cull, state.cullFace),
    words(state.stencilTest, state.clearStencil),
    stencilWords(state.frontStencil),
    stencilWords(state.backStencil),
    Float32Array.of(...state.blendColor, ...state.clearColor, state.clearDepth),
    words(event.sourceColor, event.sourceDepth, event.object, ...textures),
    words(fragments?.colors.BYTES_PER_ELEMENT),
    ...(fragments ? [fragments.counts, fragments.colors, fragments.depths] : []),
  );
}

/** @param {Capture} capture @param {import("./target.js").Target} target */
function passRecord(capture, target) {
  const traits = target.traits | (capture.nextClearIsBlocked ? PASS.nextClearBlocked : 0);
  return record(
    "PASS",
    words(target.width, target.height, target.samples, capture.subpixelBits, traits),
    words(target.colorBuffer, target.depthBuffer, target.stencilBuffer),
    words(target.colorKind, ...target.colorBits, target.depthBits, target.stencilBits),
  );
}

/** @param {Capture} capture @returns {Generator<ArrayBufferView>} */
function* records(capture) {
  yield* record("INFO", words(FROM_WEBGL, capture.frameNumber, capture.alphaIsStraight));
  yield* pictureRecord("PAGE", capture.page);
  for (const { text, callers, draw, error } of capture.calls)
    yield* record("CALL", words(draw, error), encoder.encode([text, ...callers].join("\n")));
  for (const object of capture.objects) yield* record("OBJT", encoder.encode(object));
  for (const { width, height, minFilter, magFilter, traits, buffer, texels } of capture.textures) {
    yield* record("TXTR", words(width, height, minFilter, magFilter, traits, buffer));
    yield* pictureRecord("TEXL", texels);
  }
  for (const pass of capture.passes) {
    yield* passRecord(capture, pass.target);
    yield* pictureRecord("FROM", pass.before);
    yield* pictureRecord("PIXL", pass.after);
    for (const event of pass.events) yield* eventRecord(event);
  }
  yield* record("END ");
}

/** Cuts the records into blocks. @param {Capture} capture @returns {Generator<Bytes>} */
function* plainBlocks(capture) {
  let block = new Uint8Array(BLOCK_BYTES);
  let filled = 0;
  for (const part of records(capture)) {
    let rest = bytesOf(part);
    while (filled + rest.length > BLOCK_BYTES) {
      block.set(rest.subarray(0, BLOCK_BYTES - filled), filled);
      yield block;
      rest = rest.subarray(BLOCK_BYTES - filled);
      block = new Uint8Array(BLOCK_BYTES);
      filled = 0;
    }
    block.set(rest, filled);
    filled += rest.length;
  }
  yield block.subarray(0, filled);
}

/** @param {ArrayBufferView[]} parts @returns {Bytes} */
export function joinBytes(parts) {
  const joined = new Uint8Array(sizeOf(parts));
  let at = 0;
  for (const part of parts) {
    joined.set(bytesOf(part), at);
    at += part.byteLength;
  }
  return joined;
}

const header = () => joinBytes([encoder.encode("BLENDCAP"), words(VERSION)]);

/**
 * The file block by block, not compressed, which is the fastest way to the viewer.
 * @param {Capture} capture @returns {Generator<ArrayBufferView<ArrayBuffer>[]>}
 */
export function* plainFile(capture) {
  yield [header()];
  for (const block of plainBlocks(capture)) yield [words(block.length, block.length), block];
}

/** Neighbouring colours and depths are much alike, so their differences compress well. @param {Bytes} block */
async function compress(block) {
  const differences = block.slice();
  for (let i = DIFFERENCE_DISTANCE; i < block.length; i++) differences[i] -= block[i - DIFFERENCE_DISTANCE];
  const stream = new Blob([differences]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A block as it is kept: its two sizes, and its bytes. @param {Bytes} block */
async function compressedBlock(block) {
  const compressed = await compress(block);
  const stored = compressed.length < block.length ? compressed : block;
  return [words(block.length, stored.length), stored];
}

/** The file as it is kept. @param {Capture} capture */
export async function compressedFile(capture) {
  /** @type {BlobPart[]} */
  const parts = [header()];
  for (const block of plainBlocks(capture)) parts.push(...(await compressedBlock(block)));
  return new Blob(parts);
}
