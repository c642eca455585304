// A random frame of several passes, as lines of GL commands with numbers for arguments.
// tests/programs/player.c and pages/player.html both play it. One seed always gives one frame.

export const WIDTH = 48;
export const HEIGHT = 32;

const GL = {
  FRAMEBUFFER: 0x8d40, READ_FRAMEBUFFER: 0x8ca8, DRAW_FRAMEBUFFER: 0x8ca9,
  COLOR_ATTACHMENT0: 0x8ce0, DEPTH_ATTACHMENT: 0x8d00, DEPTH_STENCIL_ATTACHMENT: 0x821a,
  COLOR_BUFFER_BIT: 0x4000, DEPTH_BUFFER_BIT: 0x100, STENCIL_BUFFER_BIT: 0x400,
  BLEND: 0xbe2, DEPTH_TEST: 0xb71, STENCIL_TEST: 0xb90, SCISSOR_TEST: 0xc11, CULL_FACE: 0xb44, DITHER: 0xbd0,
  FRONT: 0x404, BACK: 0x405, FRONT_AND_BACK: 0x408,
};
const COLOR_FORMATS = { RGBA8: 0x8058, SRGB8_ALPHA8: 0x8c43, RGBA16F: 0x881a, RGB565: 0x8d62 };
const DEPTH_FORMATS = { DEPTH_COMPONENT16: 0x81a5, DEPTH_COMPONENT24: 0x81a6, DEPTH_COMPONENT32F: 0x8cac };
const DEPTH_STENCIL_FORMATS = { DEPTH24_STENCIL8: 0x88f0, DEPTH32F_STENCIL8: 0x8cad };
const COMPARISONS = {
  NEVER: 0x200, LESS: 0x201, EQUAL: 0x202, LEQUAL: 0x203, GREATER: 0x204, NOTEQUAL: 0x205, GEQUAL: 0x206, ALWAYS: 0x207,
};
const STENCIL_OPERATIONS = {
  ZERO: 0, KEEP: 0x1e00, REPLACE: 0x1e01, INCR: 0x1e02, DECR: 0x1e03, INVERT: 0x150a, INCR_WRAP: 0x8507, DECR_WRAP: 0x8508,
};
// WebGL forbids a constant colour together with a constant alpha, so only the first is here.
const FACTORS = {
  ZERO: 0, ONE: 1, SRC_COLOR: 0x300, ONE_MINUS_SRC_COLOR: 0x301, SRC_ALPHA: 0x302, ONE_MINUS_SRC_ALPHA: 0x303,
  DST_ALPHA: 0x304, ONE_MINUS_DST_ALPHA: 0x305, DST_COLOR: 0x306, ONE_MINUS_DST_COLOR: 0x307,
  CONSTANT_COLOR: 0x8001, ONE_MINUS_CONSTANT_COLOR: 0x8002,
};
const EQUATIONS = { FUNC_ADD: 0x8006, MIN: 0x8007, MAX: 0x8008, FUNC_SUBTRACT: 0x800a, FUNC_REVERSE_SUBTRACT: 0x800b };

const ALL_BUFFERS = GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT;
const OFFSCREEN_TARGETS = 3;
const DEPTH_BUFFERS = 2;
const PASSES = 7;

/** Target 0 is the screen. Any other has the texture of its own number. @typedef {{ id: number, depthBuffer: number, depthFormat: number }} Target */

class Writer {
  /** @type {string[]} */
  lines = [];

  /** @param {number} seed */
  constructor(seed) {
    this.state = seed;
  }

  /** From 0 to 1, by the generator known as Mulberry32. */
  random() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** @param {number} likelihood */
  chance = (likelihood) => this.random() < likelihood;
  /** @param {number} end */
  below = (end) => Math.floor(this.random() * end);
  /** @param {number} low @param {number} high */
  between = (low, high) => Number((low + this.random() * (high - low)).toFixed(4));
  /** @param {Record<string, number> | number[]} choices */
  oneOf = (choices) => Object.values(choices)[this.below(Object.values(choices).length)];
  color = () => [this.between(0, 1), this.between(0, 1), this.between(0, 1), this.between(0, 1)];
  box = () => [this.below(WIDTH / 2), this.below(HEIGHT / 2), WIDTH / 4 + this.below(WIDTH / 4), HEIGHT / 4 + this.below(HEIGHT / 4)];

  /** @param {string} name @param {number[]} values */
  write(name, ...values) {
    this.lines.push([name, ...values].join(" "));
  }

  /** @param {number} capability @param {number} likelihood */
  maybeEnable(capability, likelihood) {
    this.write(this.chance(likelihood) ? "enable" : "disable", capability);
  }
}

/** There are fewer depth buffers than targets, so some are shared. @param {Writer} out @returns {Target[]} */
function makeTargets(out) {
  const formats = Array.from({ length: DEPTH_BUFFERS }, () => out.oneOf(out.chance(0.6) ? DEPTH_STENCIL_FORMATS : DEPTH_FORMATS));
  formats.forEach((format, i) => out.write("makeRenderbuffer", i + 1, format));
  const targets = [{ id: 0, depthBuffer: 0, depthFormat: 0 }];
  for (let id = 1; id <= OFFSCREEN_TARGETS; id++) {
    const depthBuffer = 1 + out.below(DEPTH_BUFFERS);
    const depthFormat = formats[depthBuffer - 1];
    const hasStencil = Object.values(DEPTH_STENCIL_FORMATS).includes(depthFormat);
    out.write("makeTexture", id, out.oneOf(COLOR_FORMATS));
    out.write("bindFramebuffer", GL.FRAMEBUFFER, id);
    out.write("attachTexture", GL.COLOR_ATTACHMENT0, id);
    out.write("attachRenderbuffer", hasStencil ? GL.DEPTH_STENCIL_ATTACHMENT : GL.DEPTH_ATTACHMENT, depthBuffer);
    targets.push({ id, depthBuffer, depthFormat });
  }
  return targets;
}

/** @param {Writer} out */
function setMasksAndScissor(out) {
  const allColors = out.chance(0.75);
  out.write("colorMask", ...[0, 1, 2, 3].map(() => Number(allColors || out.chance(0.5))));
  out.write("depthMask", Number(out.chance(0.7)));
  out.write("stencilMaskSeparate", GL.FRONT_AND_BACK, out.chance(0.7) ? 255 : out.below(256));
  out.maybeEnable(GL.SCISSOR_TEST, 0.2);
  out.write("scissor", ...out.box());
}

/** @param {Writer} out @param {number} buffers */
function clear(out, buffers) {
  const depth = out.chance(0.6) ? 1 : out.between(0.2, 0.9);
  const stencil = out.below(4);
  if (buffers === ALL_BUFFERS && out.chance(0.3)) {
    out.write("clearBufferColor", ...out.color());
    out.write("clearBufferDepthStencil", depth, stencil);
    return;
  }
  out.write("clearColor", ...out.color());
  out.write("clearDepth", depth);
  out.write("clearStencil", stencil);
  out.write("clear", buffers);
}

/** @param {Writer} out */
function setTestsAndBlending(out) {
  out.maybeEnable(GL.BLEND, 0.7);
  if (out.chance(0.5)) out.write("blendFuncSeparate", FACTORS.SRC_ALPHA, FACTORS.ONE_MINUS_SRC_ALPHA, FACTORS.ONE, FACTORS.ONE_MINUS_SRC_ALPHA);
  else out.write("blendFuncSeparate", ...[0, 1, 2, 3].map(() => out.oneOf(FACTORS)));
  out.write("blendEquationSeparate", ...[0, 1].map(() => (out.chance(0.7) ? EQUATIONS.FUNC_ADD : out.oneOf(EQUATIONS))));
  out.write("blendColor", ...out.color());

  out.maybeEnable(GL.DEPTH_TEST, 0.8);
  out.write("depthFunc", out.chance(0.5) ? COMPARISONS.LESS : out.oneOf(COMPARISONS));
  out.maybeEnable(GL.CULL_FACE, 0.2);
  out.write("cullFace", out.oneOf([GL.FRONT, GL.BACK]));

  // WebGL wants both faces to have one reference and one mask.
  out.maybeEnable(GL.STENCIL_TEST, 0.5);
  const reference = out.below(4);
  const mask = out.chance(0.6) ? 255 : out.below(8);
  for (const face of [GL.FRONT, GL.BACK]) {
    out.write("stencilFuncSeparate", face, out.chance(0.3) ? COMPARISONS.ALWAYS : out.oneOf(COMPARISONS), reference, mask);
    out.write("stencilOpSeparate", face, ...[0, 1, 2].map(() => out.oneOf(STENCIL_OPERATIONS)));
  }
}

/** Each corner is x, y, z, red, green, blue and alpha. @param {Writer} out @param {Target} target */
function drawTriangles(out, target) {
  setMasksAndScissor(out);
  setTestsAndBlending(out);
  out.write("viewport", ...(out.chance(0.85) ? [0, 0, WIDTH, HEIGHT] : out.box()));
  const texture = out.chance(0.25) ? 1 + out.below(OFFSCREEN_TARGETS) : 0;
  out.write("shade", texture === target.id ? 0 : texture, out.chance(0.2) ? 0.5 : 0);
  const corner = () => [out.between(-1.4, 1.4), out.between(-1.4, 1.4), out.between(-0.9, 0.9), ...out.color()];
  out.write("drawTriangles", ...Array.from({ length: 3 * (1 + out.below(4)) }, corner).flat());
}

/** Depth can be copied only between two buffers of one format. @param {Writer} out @param {Target} from @param {Target} to */
function blit(out, from, to) {
  const whole = [0, 0, WIDTH, HEIGHT];
  const withDepth = from.depthFormat === to.depthFormat && from.depthBuffer !== to.depthBuffer;
  const [x, y, width, height] = out.box();
  out.write("disable", GL.SCISSOR_TEST);
  out.write("bindFramebuffer", GL.READ_FRAMEBUFFER, from.id);
  out.write("bindFramebuffer", GL.DRAW_FRAMEBUFFER, to.id);
  if (withDepth) out.write("blitFramebuffer", ...whole, ...whole, ALL_BUFFERS);
  else out.write("blitFramebuffer", ...whole, x, y, x + width, y + height, GL.COLOR_BUFFER_BIT);
}

/** @param {number} seed */
export function randomFrame(seed) {
  const out = new Writer(seed);
  out.write("disable", GL.DITHER);
  const targets = makeTargets(out);
  for (const target of targets) {
    out.write("bindFramebuffer", GL.FRAMEBUFFER, target.id);
    clear(out, ALL_BUFFERS);
  }
  for (let pass = 1; pass <= PASSES; pass++) {
    const target = pass === PASSES ? targets[0] : targets[out.below(targets.length)];
    const source = targets[1 + out.below(OFFSCREEN_TARGETS)];
    if (source !== target && out.chance(0.25)) blit(out, source, target);
    out.write("bindFramebuffer", GL.FRAMEBUFFER, target.id);
    for (let draws = 1 + out.below(4); draws > 0; draws--) {
      if (out.chance(0.15)) {
        setMasksAndScissor(out);
        // A browser clears its canvas by itself, so a blocked clear of the screen is a fault only in a program.
        if (target.id === 0) out.write("depthMask", 1);
        clear(out, out.oneOf([GL.COLOR_BUFFER_BIT, GL.DEPTH_BUFFER_BIT, GL.STENCIL_BUFFER_BIT, ALL_BUFFERS]));
      }
      drawTriangles(out, target);
    }
  }
  // A page that draws once has no next frame, so only the program would suffer from a mask left off.
  out.write("depthMask", 1);
  return `${out.lines.join("\n")}\n`;
}
