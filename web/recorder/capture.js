// The facts of a frame. inspector/capture/capture.h names the same numbers, and docs/capture-file.md explains them.

/** @typedef {import("./box.js").Box} Box */
/** @typedef {import("./colors.js").Colors} Colors */
/** @typedef {{ width: number, height: number, colors: Colors }} Picture */

/**
 * @typedef {object} Fragments
 * @property {Box} box
 * @property {Uint8Array} counts for each pixel of the box
 * @property {Colors} colors pixel by pixel, and each pixel's in draw order
 * @property {Uint32Array} depths whose top bit means a back face
 */

/**
 * @typedef {object} Event
 * @property {number} kind
 * @property {import("./state.js").State} state
 * @property {number} traits
 * @property {Box} [box] what a clear or a copy writes
 * @property {number} [buffers] those that a clear or a copy writes
 * @property {number} [sourceColor] the colour buffer that a copy reads
 * @property {number} [sourceDepth]
 * @property {number} [draw] its number in the frame, from 1
 * @property {number} [mode]
 * @property {number} [unread] why its fragments were not read
 * @property {number} [object]
 * @property {number[]} [textures]
 * @property {Fragments | null} [fragments]
 */

/**
 * @typedef {object} Pass
 * @property {import("./target.js").Target} target
 * @property {Picture | null} before
 * @property {Picture | null} after
 * @property {Event[]} events
 */

/**
 * @typedef {object} Texture
 * @property {number} width
 * @property {number} height
 * @property {number} minFilter
 * @property {number} magFilter
 * @property {number} traits
 * @property {number} buffer
 * @property {Picture | null} texels
 */

/** @typedef {{ text: string, callers: string[], draw: number, error: number }} Call */

/**
 * @typedef {object} Capture
 * @property {number} frameNumber from 1, or 0 if it is not known
 * @property {boolean} alphaIsStraight
 * @property {number} subpixelBits
 * @property {boolean} nextClearIsBlocked
 * @property {Picture | null} page
 * @property {Call[]} calls
 * @property {string[]} objects
 * @property {Texture[]} textures
 * @property {Pass[]} passes
 */

export const LIMITS = { draws: 20_000, calls: 500_000, megabytes: 1024, side: 8192, drawTextures: 8 };
export const TOO_MANY_LAYERS = 255;
export const THINNED_SIDE = 256;

export const EVENT_KIND = { draw: 0, clear: 1, copy: 2 };
export const COLOR_KIND = { none: 0, fixed: 1, float: 2, integer: 3 };
export const UNREAD = { no: 0, prepares: 1, underQuery: 2, feedsBack: 3, dualSource: 5, layered: 8, glCannot: 9 };

export const EVENT = {
  usesCoverage: 1 << 1,
  textureIsMissing: 1 << 2,
  textureIsIncomplete: 1 << 3,
  encodesSrgb: 1 << 4,
  mayDiscard: 1 << 5,
  usesPolygonOffset: 1 << 6,
  alphaIsForced: 1 << 7,
};

export const PASS = {
  isOffscreen: 1 << 0,
  startsCleared: 1 << 2,
  keepsColor: 1 << 3,
  nextClearBlocked: 1 << 8,
  hasFloatDepth: 1 << 9,
  hasMoreColors: 1 << 10,
};

export const TEXTURE = { uploadedPremultiplied: 1 << 0, uploadedFromArray: 1 << 1, isSrgb: 1 << 2 };

/** Counts the memory that a capture takes, so that none is written that the viewer would refuse. */
export class Budget {
  bytes = 0;

  /** @param {number} bytes which are negative if they are given back */
  spend(bytes) {
    this.bytes += bytes;
    if (this.bytes > LIMITS.megabytes * 2 ** 20)
      throw new Error(`the frame takes over ${LIMITS.megabytes} MB, the limit; try a smaller canvas or fewer layers`);
  }
}
