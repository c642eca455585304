// Gathers the facts of each draw: its state, its textures, its object and its fragments.
import { keepingFramebuffers } from "./bindings.js";
import { COLOR_KIND, EVENT, EVENT_KIND, LIMITS, UNREAD } from "./capture.js";
import { hasAlphaUnderOne } from "./colors.js";
import { dropOwnErrors } from "./errors.js";
import { encodingTrait, writableBox } from "./events.js";
import { restoreOwnAlpha } from "./forced-alpha.js";
import { Objects } from "./objects.js";
import { factsOf } from "./programs.js";
import { Reader } from "./reader.js";
import { canReadFragments } from "./scratch.js";
import { restoreState } from "./state.js";
import { measureSubpixelBits } from "./subpixel.js";
import { checkTextures } from "./texture-check.js";
import { Textures } from "./textures.js";
import { obstacleToReading, onlyPrepares } from "./unread.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {import("./capture.js").Event} Event */
/** @typedef {import("./reader.js").Draw} Draw */
/** @typedef {import("./state.js").State} State */
/** @typedef {import("./target.js").Target} Target */
/** @typedef {import("./textures.js").Input} Input */

/** @param {Target} target @param {State} state @param {import("./programs.js").ProgramFacts | null} program */
function traitsOf(target, state, program) {
  let traits = encodingTrait(target);
  if (state.coverage) traits |= EVENT.usesCoverage;
  if (state.offsetsPolygons) traits |= EVENT.usesPolygonOffset;
  if (program?.mayDiscard) traits |= EVENT.mayDiscard;
  return traits;
}

/** @param {Target} target @param {State} state */
const writesColor = (target, state) => target.colorKind !== COLOR_KIND.none && state.colorMask.includes(true);

export class Draws {
  count = 0;
  /** This is 0 until a draw has been read. */
  subpixelBits = 0;
  objects = new Objects();
  /** @type {Reader | null} */
  reader = null;

  /** @param {GL} gl @param {import("./passes.js").Passes} passes @param {import("./capture.js").Budget} budget */
  constructor(gl, passes, budget) {
    this.gl = gl;
    this.passes = passes;
    this.budget = budget;
    this.textures = new Textures(gl, budget);
  }

  /**
   * Call this before the page's own draw. It says whether an event was added.
   * @param {State} state @param {string} name @param {any[]} values @param {() => unknown} issue
   */
  record(state, name, values, issue) {
    const { gl, passes } = this;
    if (++this.count > LIMITS.draws) throw new Error(`the frame has more than ${LIMITS.draws} draws, the limit`);
    const target = passes.target();
    if (!target) return false;

    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const facts = program ? factsOf(gl, program) : null;
    const inputs = facts?.isLinked ? this.textures.inputsOf(program) : [];
    const subject = this.objects.beingDrawn(gl);
    const prepares = !passes.hasReadInto(target) && onlyPrepares(gl, target, state, name, values);
    /** @type {Event} */
    const event = {
      kind: EVENT_KIND.draw,
      draw: this.count,
      mode: values[0],
      state,
      traits: traitsOf(target, state, facts),
      unread: prepares ? UNREAD.prepares : obstacleToReading(target, state),
      object: subject.number,
      textures: [...new Set(inputs.flatMap(({ entry }) => entry?.number ?? []))].slice(0, LIMITS.drawTextures),
    };
    passes.add(target, event);

    const area = writableBox(target, state);
    if (event.unread || !facts || state.discardsAll || area.width === 0) return true;
    const hasColors = target.colorKind !== COLOR_KIND.integer && !facts.lacksColorOutput;
    const draw = { issue, mode: values[0], state, target, area, hasColors };
    let wasRead = facts.isLinked && this.tryToRead(event, draw, inputs, subject.ignoredOpacity);

    // WebGL allows a shader with no colour output only while no colour is written, and cannot be asked about that.
    if (!wasRead && facts.isLinked && hasColors && !writesColor(target, state)) {
      wasRead = this.tryToRead(event, { ...draw, hasColors: false }, inputs, null);
      facts.lacksColorOutput = wasRead;
    }
    if (!wasRead) Object.assign(event, { fragments: null, unread: UNREAD.glCannot });
    return true;
  }

  /**
   * Says whether GL allowed all that the recorder did. Either way, it leaves the context as it found it.
   * @param {Event} event @param {Draw} draw @param {Input[]} inputs @param {number | null} ignoredOpacity
   */
  tryToRead(event, draw, inputs, ignoredOpacity) {
    const { gl } = this;
    if (!this.reader && !canReadFragments(gl)) return false;
    try {
      keepingFramebuffers(gl, () => this.read(event, draw, inputs, ignoredOpacity));
    } finally {
      restoreState(gl, draw.state);
    }
    return !dropOwnErrors(gl);
  }

  /** @param {Event} event @param {Draw} draw @param {Input[]} inputs @param {number | null} ignoredOpacity */
  read(event, draw, inputs, ignoredOpacity) {
    this.reader ??= new Reader(this.gl, this.budget);
    const { reader, textures } = this;
    const fragments = reader.read(draw);
    event.fragments = fragments;
    this.subpixelBits ||= measureSubpixelBits(reader, draw.state);
    if (!fragments) return;

    event.traits |= checkTextures(reader, draw, inputs, fragments);
    if (ignoredOpacity !== null && restoreOwnAlpha(reader, textures, draw, inputs, fragments, ignoredOpacity))
      event.traits |= EVENT.alphaIsForced;
    if (inputs.length > 0 && hasAlphaUnderOne(fragments.colors))
      for (const input of inputs) textures.keepTexels(reader, draw.state, input);
  }

  free() {
    this.reader?.free();
    this.reader = null;
  }
}
