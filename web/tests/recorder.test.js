// Other people's pages, with mistakes planted in them, as tools/inspect records them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { liveCode } from "../recorder/preprocessor.js";
import { addressOf, capturePage } from "../tools/capture-page.js";
import { browser, native, scratch } from "./support.js";

const PAGES = "web/tests/pages";
const CAPTURE = `${scratch}/frame.blendcap`;

/** @param {string} file */
function reportOf(file) {
  const report = JSON.parse(native("frame", `--capture ${file} --report --json`));
  const all = [...report.findings, ...report.hints];
  return { ...report, kinds: all.map(({ kind }) => kind).join(" "), where: all[0]?.where };
}

/**
 * The report, with what the page noted in `window.seen`, and what the browser shows of its canvas.
 * @param {string} target
 */
async function inspect(target, { frame = 0, withPicture = false } = {}) {
  const page = await browser.newPage();
  page.on("pageerror", assert.fail);
  await capturePage(page, addressOf(`${PAGES}/${target}`), CAPTURE, frame);
  const seen = await page.evaluate("window.seen");
  const picture = withPicture && (await page.locator("canvas").screenshot());
  await page.close();
  return { ...reportOf(CAPTURE), seen, picture };
}

/** What the page notes when there is no recorder. @param {string} target */
async function seenAlone(target) {
  const page = await browser.newPage();
  await page.goto(addressOf(`${PAGES}/${target}`));
  const seen = await page.evaluate("window.seen");
  await page.close();
  assert.ok(seen);
  return seen;
}

/** Such as "regl.html:20", for the line that a comment marks. @param {string} file */
function markedLine(file) {
  const lines = readFileSync(`${PAGES}/${file}`, "utf8").split("\n");
  return `${file}:${lines.findIndex((text) => /THE (DRAW|ORIGIN)/.test(text)) + 1}`;
}

/** @param {Buffer} png that the browser showed for the last capture */
function assertViewerShows(png) {
  native("frame", `--capture ${CAPTURE} --screenshot ${scratch}/viewer.png`);
  const expected = PNG.sync.read(png);
  const found = PNG.sync.read(readFileSync(`${scratch}/viewer.png`));
  assert.deepEqual([found.width, found.height], [expected.width, expected.height]);
  const off = found.data.filter((value, i) => Math.abs(value - expected.data[i]) > 3).length;
  assert.equal(off, 0, "channels differ from what the browser shows");
}

const LIBRARY_MISTAKES = {
  three: "hidden-by-glass",
  babylon: "out-of-order",
  p5: "hidden-by-glass",
  pixi: "alpha-not-applied",
  regl: "hidden-by-glass",
};

for (const [library, mistake] of Object.entries(LIBRARY_MISTAKES))
  test(`${library}: the frame is rebuilt, and the mistake is named with its line`, async () => {
    const right = await inspect(`${library}.html`, { frame: 1 });
    const wrong = await inspect(`${library}.html?wrong`, { frame: 1 });
    assert.deepEqual([right.kinds, wrong.kinds], ["", mistake]);
    assert.ok(right.max_layers >= 2 && right.unexplained_pixels + wrong.unexplained_pixels < 0.001 * right.pixels);
    assert.match(wrong.where, new RegExp(`${markedLine(`${library}.html`)}\\b`));
  });

test("three.js: a scene is found offscreen, behind a shadow map and under multisampling", async () => {
  const report = await inspect("three.html?offscreen&antialias&wrong", { frame: 3 });
  assert.deepEqual([report.kinds, report.pixels, report.frame], ["hidden-by-glass", 320 * 240, 3]);
  assert.ok(report.unexplained_pixels < 0.01 * report.pixels);
});

test("three.js: alpha that a material ignores is found, with the mesh's name and line", async () => {
  for (const query of ["opacity=0.4", "rim=transparent", "alphaMap"]) {
    const { kinds, where, seen, unexplained_pixels } = await inspect(`three-opaque.html?${query}`);
    assert.deepEqual([kinds, unexplained_pixels], ["alpha-ignored", 0], query);
    assert.match(where, new RegExp(`"sign".*${markedLine("three-opaque.html")}\\b`));
    assert.deepEqual(seen, await seenAlone(`three-opaque.html?${query}`));
  }
  for (const query of ["rim=black", "rim=transparent&alphaTest=0.5"])
    assert.equal((await inspect(`three-opaque.html?${query}`)).kinds, "", query);
});

const PLANTED = [
  "out-of-order", "hidden-by-glass", "over-solid", "not-cleared", "gl-error", "nothing-drawn",
  "black-texture", "z-fighting", "leaks-page", "alpha-ignored", "alpha-applied-twice", "dark-fringe",
];

for (const mistake of ["", ...PLANTED])
  test(`plain WebGL with ${mistake || "no mistake"}: that is named, and the page sees what it sees alone`, async () => {
    const { kinds, seen } = await inspect(`webgl.html?${mistake}`);
    assert.equal(kinds, mistake);
    assert.deepEqual(seen, await seenAlone(`webgl.html?${mistake}`));
  });

test("a mask left off counts only if a next frame suffers", async () => {
  for (const frame of [0, 3])
    assert.equal((await inspect("webgl.html?mask-left-off&loop", { frame })).kinds, "mask-left-off");
  assert.equal((await inspect("webgl.html?mask-left-off")).kinds, "");
});

test("a black thing, a resize and a dropped context are no mistakes", async () => {
  for (const query of ["black", "resized", "tried-out"])
    assert.equal((await inspect(`webgl.html?${query}`)).kinds, "", query);
});

const WHOLE_FRAMES = {
  "hdr.html": "hidden-by-glass",
  "srgb.html": "hidden-by-glass",
  "resolved.html": "hidden-by-glass",
  "stencil.html": "hidden-by-glass",
  "guarded.html": "hidden-by-glass",
  "fault-in-texture.html": "no-depth-buffer",
  "reversed.html": "out-of-order",
  "steep.html": "out-of-order",
  "accumulated.html": "",
  "linear.html": "",
  "prepass.html": "",
  "decal.html": "",
  "thin-lines.html?antialias": "",
  "lettering.html": "",
  "lettering.html?dark": "",
  "lettering.html?tinted": "",
  "lettering.html?gradient": "",
};

for (const [target, mistake] of Object.entries(WHOLE_FRAMES))
  test(`${target} has ${mistake || "no mistake"}, is judged whole, and looks as it does in the browser`, async () => {
    const { kinds, verdict, passes, picture } = await inspect(`frames/${target}`, { withPicture: true });
    assert.deepEqual([kinds, verdict], [mistake, mistake ? "fault" : "clean"]);
    for (const pass of passes) assert.equal(pass.unexplained_pixels ?? 0, 0);
    assertViewerShows(picture);
  });

test("the draw that causes most of the error is the one that is named", async () => {
  assert.match((await inspect("frames/blame.html")).where, /^draw 2 /);
});

test("passes that only prepare a texture take little room", async () => {
  assert.equal((await inspect("frames/baked-passes.html")).verdict, "clean");
  assert.ok(readFileSync(CAPTURE).length < 4 * 1024 * 1024, "all ten are smaller than one would be whole");
});

test("too many layers cost only their own pixels", async () => {
  const { max_layers, unexplained_pixels, unexplained } = await inspect("frames/many-layers.html");
  assert.deepEqual([max_layers, unexplained_pixels], [100, 16]);
  assert.match(unexplained, /draw 2 .*254 layers/);
});

test("a draw under a query is not repeated, and the report says so", async () => {
  const { verdict, unexplained } = await inspect("frames/queried.html");
  assert.equal(verdict, "incomplete");
  assert.match(unexplained, /query/);
});

test("draws under transform feedback are judged, and feed back what they do alone", async () => {
  const { kinds, seen, unexplained_pixels } = await inspect("frames/fed-back.html");
  assert.deepEqual([kinds, unexplained_pixels], ["hidden-by-glass", 0]);
  assert.deepEqual(seen, await seenAlone("frames/fed-back.html"));
});

test("per-buffer blending, a deleted program and pack settings are followed and left as they were", async () => {
  const { kinds, seen, unexplained_pixels } = await inspect("frames/unusual-state.html");
  assert.deepEqual([kinds, unexplained_pixels], ["hidden-by-glass", 0]);
  assert.deepEqual(seen, await seenAlone("frames/unusual-state.html"));
});

/** For each scene: its findings, its hints and its notes. */
const INTENTS = {
  hud: ["", "", "overlay"],
  outline: ["", "", "overlay"],
  painter: ["", "", "overlay"],
  floor: ["", "", ""],
  "cut-outs": ["", "", "cut-out-rim"],
  speck: ["", "", "hidden-by-glass"],
  "harmless-error": ["", "", "gl-error"],
  "grey-glass": ["", "", ""],
  "drop-shadow": ["", "", ""],
  "clear-canvas": ["", "", ""],
  label: ["", "over-solid", ""],
  shell: ["", "hidden-by-glass", ""],
  fringe: ["", "dark-fringe", ""],
  corner: ["", "small-viewport", ""],
  washed: ["leaks-page", "", ""],
};

test("what is deliberate is at most a note, and what may be is a question", async () => {
  for (const [scene, expected] of Object.entries(INTENTS)) {
    const { findings, hints, notes } = await inspect(`frames/intent.html?${scene}`, { frame: 1 });
    const kinds = [findings, hints, notes].map((list) => list.map((/** @type {any} */ { kind }) => kind).join(" "));
    assert.deepEqual(kinds, expected, scene);
  }
});

test("shader code counts unless it is surely switched off", () => {
  /** @param {string} directives */
  const isLive = (directives) => liveCode(`${directives.replaceAll("; ", "\n")}\ndiscard;\n#endif`).includes("discard");
  const on = [
    "#define A; #ifdef A",
    "#ifndef A",
    "#define N 2; #if (N > 1) && !defined(A)",
    "#if 0; #elif defined A; #else",
    "#if 1 + 1 == 3",
    "#ifdef GL_ES; #define A; #endif; #ifdef A",
  ];
  const off = [
    "#ifdef A",
    "// #define A; #ifdef A",
    "#define A; #undef A; #ifdef A",
    "#if 0 > 0 || defined( A )",
    "#if 1; #else",
    "#if 0; #if 1; #endif",
    "#if 1 + 1 == 2 && defined(A)",
  ];
  assert.deepEqual([...on, ...off].filter(isLive), on);
});
