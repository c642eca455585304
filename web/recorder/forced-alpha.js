// Recovers the alpha that three.js throws away. For a material that is not `transparent`, it defines OPAQUE in the
// fragment shader, which then writes alpha 1 whatever the opacity and the textures say.
import { EVENT } from "./capture.js";
import { hasAlphaUnderOne, setAlpha } from "./colors.js";
import { fragmentShaderOf } from "./programs.js";

/** @typedef {import("./capture.js").Event} Event */

/**
 * What a library knows of a material whose alpha it may ignore.
 * @typedef {object} OwnAlpha
 * @property {number} opacity
 * @property {boolean} hasAlphaMap
 * @property {(around: (drawAgain: () => void) => void) => void} askForTrial
 *   After this draw, `around` gets a function that draws the mesh again with the material's own alpha.
 */

/** @param {WebGLProgram} program @param {import("./capture.js").Fragments} fragments that it made */
export const forcesAlpha = (program, fragments) =>
  /^#define OPAQUE$/m.test(fragmentShaderOf(program)) && !hasAlphaUnderOne(fragments.colors);

/** @param {Event} event */
function markIfUnderOne(event) {
  if (event.fragments && hasAlphaUnderOne(event.fragments.colors)) event.traits |= EVENT.alphaIsForced;
}

/** @param {Event} event @param {number} opacity */
export function takeOpacity(event, opacity) {
  if (!event.fragments || opacity >= 1) return;
  setAlpha(event.fragments.colors, Math.max(opacity, 0));
  markIfUnderOne(event);
}

/**
 * @param {Event} event @param {import("./colors.js").Colors} trialColors of the same fragments, with their own alpha
 */
export function takeAlphaOfTrial(event, trialColors) {
  const colors = event.fragments?.colors;
  if (colors?.length !== trialColors.length) return;
  for (let i = 3; i < colors.length; i += 4) colors[i] = trialColors[i];
  markIfUnderOne(event);
}
