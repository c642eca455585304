// GL errors. The recorder has to ask for them, and the page's own getError must still give what it would give alone.
import { Numbering } from "./numbering.js";

/** @typedef {import("./context.js").GL} GL */

/** GL has a flag for each kind of error, and getError gives one at a time. */
const KINDS_OF_ERROR = 8;

const DEPENDS_ON_ARGUMENTS =
  /^(enable|disable|blend|depth|stencil|colorMask|cullFace|frontFace|viewport|scissor|activeTexture|useProgram|bind)/;
const SETS_UNIFORM = /^uniform(\d|Matrix)/;
const SPOILS_OBJECTS = /^(delete|linkProgram)|TransformFeedback/;

/** @type {Map<object, () => number>} */
const realGetErrors = new Map();
/** @type {WeakMap<GL, number[]>} */
const owedToPage = new WeakMap();

/** @param {any} prototype of a context */
export function guardErrors(prototype) {
  const real = prototype.getError;
  realGetErrors.set(prototype, real);
  prototype.getError = function () {
    return owedToPage.get(this)?.shift() ?? real.call(this);
  };
}

/** @param {GL} gl */
function takeErrors(gl) {
  const getError = realGetErrors.get(Object.getPrototypeOf(gl));
  const errors = [];
  while (errors.length < KINDS_OF_ERROR) {
    const error = getError?.call(gl);
    if (!error) break;
    errors.push(error);
  }
  return errors;
}

/** The first error that the page has raised since the last look, or 0. @param {GL} gl */
export function takePageError(gl) {
  if (gl.isContextLost()) return 0;
  const errors = takeErrors(gl);
  if (errors.length > 0) owedToPage.set(gl, [...new Set([...(owedToPage.get(gl) ?? []), ...errors])]);
  return errors[0] ?? 0;
}

/** Hides the errors of the recorder's own calls from the page, and says whether there were any. @param {GL} gl */
export const dropOwnErrors = (gl) => gl.isContextLost() || takeErrors(gl).length > 0;

/**
 * Finds the error of each call. Asking is a round trip to the GPU's process, but most calls repeat one that went
 * well, and so cannot fail.
 */
export class CallErrors {
  /** @type {Set<string>} */
  wentWell = new Set();
  objects = new Numbering();

  /** @param {GL} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /** All that decides whether the call fails, or "" if that is not known. @param {string} name @param {any[]} values */
  signature(name, values) {
    if (DEPENDS_ON_ARGUMENTS.test(name)) {
      const given = values.map((value) => (typeof value === "object" ? `#${this.objects.of(value)}` : value));
      return [name, ...given].join();
    }
    if (!SETS_UNIFORM.test(name)) return "";
    const [location, ...data] = values;
    const program = this.gl.getParameter(this.gl.CURRENT_PROGRAM);
    const shape = name.endsWith("f") ? [] : data.map((value) => value?.length ?? value);
    return [name, this.objects.of(program), this.objects.of(location), ...shape].join();
  }

  /** The error of the call that was just made, or 0. @param {string} name @param {any[]} values */
  after(name, values) {
    if (SPOILS_OBJECTS.test(name)) this.wentWell.clear();
    const signature = this.signature(name, values);
    if (this.wentWell.has(signature)) return 0;
    const error = takePageError(this.gl);
    if (signature && !error) this.wentWell.add(signature);
    return error;
  }
}
