// The sizes and formats of textures and renderbuffers. WebGL cannot be asked for a texture's, so they are overheard.
import { TEXTURE } from "./capture.js";
import { overhear } from "./overhear.js";

/** @typedef {import("./context.js").GL} GL */

/**
 * What a texture has at level 0, or what a renderbuffer has. Allocating again makes a new one.
 * @typedef {object} Storage
 * @property {number} width
 * @property {number} height
 * @property {number} format the internal one
 * @property {number} uploads how often it has been filled
 * @property {number} uploadTraits of the last of those times
 */

/** @type {WeakMap<object, Storage>} */
const storages = new WeakMap();

/** Each row is a range of formats: the plain ones, then S3TC, BPTC, ETC2 and ASTC. */
const SRGB_FORMATS = [
  [0x8c40, 0x8c43],
  [0x8c4c, 0x8c4f],
  [0x8e8d, 0x8e8d],
  [0x9275, 0x9275],
  [0x9277, 0x9277],
  [0x9279, 0x9279],
  [0x93d0, 0x93dd],
];

/** @param {number} format */
export const isSrgbFormat = (format) => SRGB_FORMATS.some(([first, last]) => format >= first && format <= last);

/** @param {object | null} object a texture or a renderbuffer */
export const storageOf = (object) => (object ? storages.get(object) : undefined);

/** @param {GL} gl @param {number} target @returns {WebGLTexture | null} */
export function boundTexture(gl, target) {
  const isFace = target >= gl.TEXTURE_CUBE_MAP_POSITIVE_X && target <= gl.TEXTURE_CUBE_MAP_NEGATIVE_Z;
  if (isFace || target === gl.TEXTURE_CUBE_MAP) return gl.getParameter(gl.TEXTURE_BINDING_CUBE_MAP);
  if (target === gl.TEXTURE_2D) return gl.getParameter(gl.TEXTURE_BINDING_2D);
  if (target && target === gl.TEXTURE_3D) return gl.getParameter(gl.TEXTURE_BINDING_3D);
  if (target && target === gl.TEXTURE_2D_ARRAY) return gl.getParameter(gl.TEXTURE_BINDING_2D_ARRAY);
  return null;
}

/** @param {object | null} object @param {number} format @param {number} width @param {number} height */
function allocate(object, format, width, height) {
  // WebGL cuts off the fraction of a size, and pages do pass such sizes.
  const size = { width: Math.trunc(width), height: Math.trunc(height) };
  if (object) storages.set(object, { ...size, format, uploads: 0, uploadTraits: 0 });
}

/** @param {any} source an image, a video, a canvas or the like @returns {[number, number]} */
const sizeOfSource = (source) => [
  source.naturalWidth || source.videoWidth || source.displayWidth || source.width,
  source.naturalHeight || source.videoHeight || source.displayHeight || source.height,
];

/** @param {GL} gl @param {any[]} values */
function onTexImage(gl, values) {
  const [target, level, format] = values;
  const [width, height] = values.length === 6 ? sizeOfSource(values[5]) : values.slice(3);
  if (level === 0) allocate(boundTexture(gl, target), format, width, height);
}

/** @param {GL} gl @param {any[]} values */
function onUpload(gl, values) {
  const [target, level] = values;
  const storage = storageOf(boundTexture(gl, target));
  const source = values.find((value) => value && typeof value === "object");
  if (level !== 0 || !storage || !source) return;
  storage.uploads++;
  storage.uploadTraits = ArrayBuffer.isView(source) ? TEXTURE.uploadedFromArray : 0;
  if (gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL)) storage.uploadTraits |= TEXTURE.uploadedPremultiplied;
}

/** @param {any} prototype of a context */
export function overhearStorage(prototype) {
  for (const name of ["texImage2D", "texImage3D", "compressedTexImage2D"]) overhear(prototype, name, onTexImage);
  for (const name of ["texImage2D", "texSubImage2D", "compressedTexImage2D", "compressedTexSubImage2D"])
    overhear(prototype, name, onUpload);
  for (const name of ["texStorage2D", "texStorage3D"])
    overhear(prototype, name, (gl, [target, , format, width, height]) => {
      allocate(boundTexture(gl, target), format, width, height);
    });
  overhear(prototype, "copyTexImage2D", (gl, [target, level, format, , , width, height]) => {
    if (level === 0) allocate(boundTexture(gl, target), format, width, height);
  });
  for (const name of ["renderbufferStorage", "renderbufferStorageMultisample"])
    overhear(prototype, name, (gl, values) => {
      const [format, width, height] = values.slice(-3);
      allocate(gl.getParameter(gl.RENDERBUFFER_BINDING), format, width, height);
    });
}
