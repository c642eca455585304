// The target that a page is drawing into: its size, its formats, and which buffers it has.
import { COLOR_KIND, PASS } from "./capture.js";
import { extensionInUse, isWebgl2 } from "./context.js";
import { isSrgbFormat, storageOf } from "./storage.js";

/** @typedef {import("./context.js").GL} GL */

/**
 * @typedef {object} Target
 * @property {WebGLFramebuffer | null} framebuffer
 * @property {object[]} attached the textures and renderbuffers
 * @property {number} width
 * @property {number} height
 * @property {number} samples
 * @property {number} traits
 * @property {number} colorBuffer
 * @property {number} depthBuffer
 * @property {number} stencilBuffer
 * @property {number} colorKind
 * @property {number} colorFormat
 * @property {number[]} colorBits
 * @property {number} depthBits
 * @property {number} stencilBits
 * @property {boolean} isSrgb
 * @property {boolean} isLayered
 */

/** @typedef {{ object: object, buffer: number, format: number, width: number, height: number }} Attachment */

const DRAW_BUFFER0 = 0x8825;
const MAX_DRAW_BUFFERS = 0x8824;

/** Numbers the buffers of one frame. Each level, face and layer of a texture is a buffer. */
export class BufferNumbers {
  /** @type {Map<object, Map<string, number>>} */
  owners = new Map();
  count = 0;

  /** @param {object} owner @param {string} part */
  of(owner, part) {
    const parts = this.owners.get(owner) ?? new Map();
    this.owners.set(owner, parts);
    if (!parts.has(part)) parts.set(part, ++this.count);
    return Number(parts.get(part));
  }

  /** The number of a 2D texture's first level, or 0 if it was no target. @param {object} storage */
  ofTexture(storage) {
    return this.owners.get(storage)?.get(partName(0, 0, 0)) ?? 0;
  }

  /** A canvas that is resized gets new buffers. @param {GL} gl @param {"color" | "depth and stencil"} which */
  ofCanvas(gl, which) {
    return this.of(gl, `${which} ${gl.drawingBufferWidth} ${gl.drawingBufferHeight}`);
  }
}

/** @param {number} level @param {number} face @param {number} layer */
const partName = (level, face, layer) => `${level} ${face} ${layer}`;

/**
 * @param {GL} gl @param {BufferNumbers} numbers
 * @param {number} binding FRAMEBUFFER or READ_FRAMEBUFFER
 * @param {number} point such as COLOR_ATTACHMENT0
 * @returns {Attachment | null}
 */
function attachmentAt(gl, numbers, binding, point) {
  /** @param {number} name */
  const get = (name) => gl.getFramebufferAttachmentParameter(binding, point, name);
  const type = point === gl.NONE ? gl.NONE : get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
  if (!type) return null;
  const object = get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
  const isTexture = type === gl.TEXTURE;
  const level = isTexture ? get(gl.FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL) : 0;
  const face = isTexture ? get(gl.FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE) : 0;
  const layer = isTexture && isWebgl2(gl) ? get(gl.FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER) : 0;

  // Storage that was allocated before the recorder came is not known, and the viewport is the best guess at its size.
  const storage = storageOf(object);
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
  return {
    object,
    buffer: numbers.of(storage ?? object, partName(level, face, layer)),
    format: storage?.format ?? 0,
    width: Math.max(1, storage ? storage.width >> level : x + width),
    height: Math.max(1, storage ? storage.height >> level : y + height),
  };
}

/** The attachment points that the fragment shader's outputs go to. @param {GL} gl @returns {number[]} */
function drawBuffers(gl) {
  if (!isWebgl2(gl) && !extensionInUse(gl, "WEBGL_draw_buffers")) return [gl.COLOR_ATTACHMENT0];
  return Array.from({ length: gl.getParameter(MAX_DRAW_BUFFERS) }, (_, i) => gl.getParameter(DRAW_BUFFER0 + i));
}

/** @param {GL} gl @returns {number[]} */
const colorBitsOf = (gl) =>
  [gl.RED_BITS, gl.GREEN_BITS, gl.BLUE_BITS, gl.ALPHA_BITS].map((name) => gl.getParameter(name));

/** @param {GL} gl @param {number[]} bits */
function offscreenColorKind(gl, bits) {
  if (!isWebgl2(gl)) return bits[0] > 8 ? COLOR_KIND.float : COLOR_KIND.fixed;
  const name = gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE;
  const type = gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, name);
  if (type === gl.INT || type === gl.UNSIGNED_INT) return COLOR_KIND.integer;
  return type === gl.FLOAT ? COLOR_KIND.float : COLOR_KIND.fixed;
}

/** @param {GL} gl @param {number} point of an attachment that is there */
function hasSeveralViews(gl, point) {
  const name = extensionInUse(gl, "OVR_multiview2")?.FRAMEBUFFER_ATTACHMENT_TEXTURE_NUM_VIEWS_OVR;
  /** @param {number} asked */
  const get = (asked) => gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, point, asked);
  return Boolean(name) && get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) === gl.TEXTURE && get(name) > 1;
}

/** @param {GL} gl @param {BufferNumbers} numbers @param {WebGLFramebuffer} framebuffer @returns {Target | null} */
function offscreenTarget(gl, numbers, framebuffer) {
  if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) return null;
  /** @param {number} point */
  const at = (point) => attachmentAt(gl, numbers, gl.FRAMEBUFFER, point);
  const [color, ...moreColors] = drawBuffers(gl).map(at);
  // WebGL 1 has a third attachment point, for a buffer that holds both.
  const packed = isWebgl2(gl) ? null : at(gl.DEPTH_STENCIL_ATTACHMENT);
  const depth = packed ?? at(gl.DEPTH_ATTACHMENT);
  const stencil = packed ?? at(gl.STENCIL_ATTACHMENT);
  const attachments = [color, ...moreColors, depth, stencil].filter((attachment) => attachment !== null);
  if (attachments.length === 0) return null;

  const colorBits = color ? colorBitsOf(gl) : [0, 0, 0, 0];
  let traits = PASS.isOffscreen;
  if (moreColors.some(Boolean)) traits |= PASS.hasMoreColors;
  if (depth && (depth.format === gl.DEPTH_COMPONENT32F || depth.format === gl.DEPTH32F_STENCIL8))
    traits |= PASS.hasFloatDepth;
  return {
    framebuffer,
    attached: attachments.map(({ object }) => object),
    width: Math.min(...attachments.map(({ width }) => width)),
    height: Math.min(...attachments.map(({ height }) => height)),
    samples: gl.getParameter(gl.SAMPLES),
    traits,
    colorBuffer: color?.buffer ?? 0,
    depthBuffer: depth?.buffer ?? 0,
    stencilBuffer: stencil?.buffer ?? 0,
    colorKind: color ? offscreenColorKind(gl, colorBits) : COLOR_KIND.none,
    colorFormat: color?.format ?? 0,
    colorBits,
    depthBits: depth ? gl.getParameter(gl.DEPTH_BITS) : 0,
    stencilBits: stencil ? gl.getParameter(gl.STENCIL_BITS) : 0,
    isSrgb: isSrgbFormat(color?.format ?? 0),
    isLayered: hasSeveralViews(gl, color ? gl.COLOR_ATTACHMENT0 : gl.DEPTH_ATTACHMENT),
  };
}

/** @param {GL} gl @param {BufferNumbers} numbers @returns {Target} */
function canvasTarget(gl, numbers) {
  const attributes = gl.getContextAttributes();
  const colorFormat = /** @type {any} */ (gl).drawingBufferFormat ?? 0;
  const colorBits = colorBitsOf(gl);
  if (!attributes?.alpha) colorBits[3] = 0;
  const depthBits = attributes?.depth ? gl.getParameter(gl.DEPTH_BITS) : 0;
  const stencilBits = attributes?.stencil ? gl.getParameter(gl.STENCIL_BITS) : 0;
  return {
    framebuffer: null,
    attached: [],
    width: gl.drawingBufferWidth,
    height: gl.drawingBufferHeight,
    samples: gl.getParameter(gl.SAMPLES),
    traits: attributes?.preserveDrawingBuffer ? PASS.keepsColor : PASS.startsCleared,
    colorBuffer: numbers.ofCanvas(gl, "color"),
    depthBuffer: depthBits ? numbers.ofCanvas(gl, "depth and stencil") : 0,
    stencilBuffer: stencilBits ? numbers.ofCanvas(gl, "depth and stencil") : 0,
    colorKind: colorBits[0] > 8 ? COLOR_KIND.float : COLOR_KIND.fixed,
    colorFormat,
    colorBits,
    depthBits,
    stencilBits,
    isSrgb: isSrgbFormat(colorFormat),
    isLayered: false,
  };
}

/** The bound target, or null if nothing can be drawn into it. @param {GL} gl @param {BufferNumbers} numbers */
export function boundTarget(gl, numbers) {
  const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  return framebuffer ? offscreenTarget(gl, numbers, framebuffer) : canvasTarget(gl, numbers);
}

/** The numbers of the buffers that blitFramebuffer would read. @param {GL} gl @param {BufferNumbers} numbers */
export function buffersToCopy(gl, numbers) {
  if (!gl.getParameter(gl.READ_FRAMEBUFFER_BINDING))
    return { color: numbers.ofCanvas(gl, "color"), depth: numbers.ofCanvas(gl, "depth and stencil") };
  /** @param {number} point */
  const at = (point) => attachmentAt(gl, numbers, gl.READ_FRAMEBUFFER, point)?.buffer ?? 0;
  return { color: at(gl.getParameter(gl.READ_BUFFER)), depth: at(gl.DEPTH_ATTACHMENT) || at(gl.STENCIL_ATTACHMENT) };
}

/** @param {Target} target */
export const buffersOf = (target) => [target.colorBuffer, target.depthBuffer, target.stencilBuffer].filter(Boolean);

/** @param {Target} a @param {Target} b */
export const isSameTarget = (a, b) =>
  a.framebuffer === b.framebuffer && a.traits === b.traits && buffersOf(a).join() === buffersOf(b).join();
