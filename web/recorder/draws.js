// Gathers the facts of each draw: its state, its textures, its object and its fragments.
import { keepingFramebuffers } from "./bindings.js";
import { COLOR_KIND, EVENT, EVENT_KIND, LIMITS, UNREAD } from "./capture.js";
import { hasAlphaUnderOne } from "./colors.js";
import { dropOwnErrors } from "./errors.js";
import { encodingTrait, writableBox } from "./events.js";
import { forcesAlpha, takeAlphaOfTrial, takeOpacity } from "./forced-alpha.js";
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
/** @typedef {import("./capture.js").Fragments} Fragments */
/** @typedef {import("./forced-alpha.js").OwnAlpha} OwnAlpha */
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

/** @param {Input[]} inputs */
const textureNumbers = (inputs) =>
  [...new Set(inputs.flatMap(({ entry }) => entry?.number ?? []))].slice(0, LIMITS.drawTextures);

export class Draws {
  count = 0;
  /** This is 0 until a draw has been read. */
  subpixelBits = 0;
  objects = new Objects();
  /** @type {Reader | null} */
  reader = null;
  /** What a library is drawing again, for the recorder alone. @type {{ event: Event, draw: Draw } | null} */
  trial = null;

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
    const { number: object, ownAlpha } = this.objects.beingDrawn(gl);
    const prepares = !passes.hasReadInto(target) && onlyPrepares(gl, target, state, name, values);
    /** @type {Event} */
    const event = {
      kind: EVENT_KIND.draw,
      draw: this.count,
      mode: values[0],
      state,
      traits: traitsOf(target, state, facts),
      unread: prepares ? UNREAD.prepares : obstacleToReading(target, state),
      object,
      textures: textureNumbers(inputs),
    };
    passes.add(target, event);

    const area = writableBox(target, state);
    if (event.unread || !facts || state.discardsAll || area.width === 0) return true;
    const hasColors = target.colorKind !== COLOR_KIND.integer && !facts.lacksColorOutput;
    const draw = { issue, mode: values[0], state, target, area, hasColors };
    /** @param {Draw} how */
    const readAs = (how) => this.borrowContext(state, () => this.read(event, how, inputs, ownAlpha));
    let wasRead = facts.isLinked && readAs(draw);

    // WebGL allows a shader with no colour output only while no colour is written, and cannot be asked about that.
    if (!wasRead && facts.isLinked && hasColors && !writesColor(target, state)) {
      wasRead = readAs({ ...draw, hasColors: false });
      facts.lacksColorOutput = wasRead;
    }
    if (!wasRead) Object.assign(event, { fragments: null, unread: UNREAD.glCannot });
    return true;
  }

  /**
   * Runs the reader, and leaves the context as it found it. It says whether GL allowed all that was done.
   * @param {State} state @param {() => void} work
   */
  borrowContext(state, work) {
    const { gl } = this;
    if (!this.reader && !canReadFragments(gl)) return false;
    const feedback = state.feedsBack ? /** @type {WebGL2RenderingContext} */ (gl) : null;
    feedback?.pauseTransformFeedback(); // It would get the vertices of each draw that is repeated.
    try {
      keepingFramebuffers(gl, work);
    } finally {
      restoreState(gl, state);
      feedback?.resumeTransformFeedback();
    }
    return !dropOwnErrors(gl);
  }

  /** @param {Event} event @param {Draw} draw @param {Input[]} inputs @param {OwnAlpha | undefined} ownAlpha */
  read(event, draw, inputs, ownAlpha) {
    const { gl } = this;
    const reader = (this.reader ??= new Reader(gl, this.budget));
    const fragments = reader.read(draw);
    event.fragments = fragments;
    this.subpixelBits ||= measureSubpixelBits(reader, draw.state);
    if (!fragments) return;

    event.traits |= checkTextures(reader, draw, inputs, fragments);
    if (ownAlpha && draw.hasColors && forcesAlpha(gl.getParameter(gl.CURRENT_PROGRAM), fragments)) {
      const map = inputs.find(({ name }) => name === "map");
      const texels = map && this.textures.texelsOf(reader, draw.state, map);
      takeOpacity(event, ownAlpha.opacity);
      if (ownAlpha.hasAlphaMap || (texels && hasAlphaUnderOne(texels.colors)))
        ownAlpha.askForTrial((drawAgain) => this.runTrial(event, draw, drawAgain));
    }
    this.keepTexels(reader, draw.state, inputs, fragments);
  }

  /** @param {Reader} reader @param {State} state @param {Input[]} inputs @param {Fragments} fragments */
  keepTexels(reader, state, inputs, fragments) {
    if (inputs.length === 0 || !hasAlphaUnderOne(fragments.colors)) return;
    for (const input of inputs) this.textures.keepTexels(reader, state, input);
  }

  /** @param {Event} event @param {Draw} draw @param {() => void} drawAgain */
  runTrial(event, draw, drawAgain) {
    this.trial = { event, draw };
    try {
      drawAgain();
    } finally {
      this.trial = null;
    }
  }

  /** Reads a trial's draw, which never reaches the page's target. @param {State} state @param {() => unknown} issue */
  readTrial(state, issue) {
    const { gl, reader, trial, budget } = this;
    if (!reader || !trial) return;
    const inputs = this.textures.inputsOf(gl.getParameter(gl.CURRENT_PROGRAM));
    this.borrowContext(state, () => {
      const spent = budget.bytes;
      const fragments = reader.read({ ...trial.draw, state, issue });
      budget.spend(spent - budget.bytes);
      if (!fragments) return;
      takeAlphaOfTrial(trial.event, fragments.colors);
      trial.event.textures = textureNumbers(inputs);
      this.keepTexels(reader, state, inputs, fragments);
    });
  }

  free() {
    this.reader?.free();
    this.reader = null;
  }
}
