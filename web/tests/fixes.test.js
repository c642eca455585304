// A printed fix is true: typed into its page, it gives the picture that `--fix on` promised.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, test } from "node:test";
import { PNG } from "pngjs";
import { addressOf, capturePage } from "../tools/capture-page.js";
import { followFix } from "./follow-fix.js";
import { browser, native, scratch } from "./support.js";

const PAGES = "web/tests/pages/fixes";
const STEPS = [
  "reorder", "depth-write-off", "depth-write-on", "depth-test", "blend", "two-pass", "discard", "premultiply",
  "separate-alpha", "polygon-offset", "split",
];

/** A scene's name begins with the step that its fix must have. */
const SCENES = {
  webgl: [...STEPS, "reorder-under-overlay", "blend-and-reorder", "blend-swapped"],
  three: STEPS,
};
const THOROUGH_SCENES = {
  three: [
    "reorder-under-overlay", "reorder-groups", "reorder-unsorted", "reorder-among-opaque",
    "depth-write-off-in-a-list", "depth-write-on-shared",
    "polygon-offset-poster-first", "polygon-offset-shared", "polygon-offset-reversed",
    "blend-texture", "blend-nested", "blend-two-sides", "blend-switched-off", "blend-premultiplied",
    "discard-points", "discard-own-shader",
    "premultiply-linear", "premultiply-faint", "premultiply-sprite", "premultiply-points", "premultiply-bitmap",
    "premultiply-own-shader", "premultiply-patched",
  ],
  babylon: ["reorder", "depth-write-off", "depth-write-on", "blend", "two-pass", "discard", "polygon-offset"],
  p5: ["reorder", "reorder-with-strokes", "depth-write-off", "blend", "discard"],
};

/** In 255ths. A fringe's true colour is in no capture, so the promise of `premultiply` is an estimate. */
const ROUNDING = 3, ESTIMATE = 8;
/** A change of this many pixels can be seen. */
const PATCH = 16;

const context = await browser.newContext({ viewport: { width: 96, height: 72 } });

/** Runs a page, and returns what a user sees and the report. @param {string} target @param {string} capture */
async function run(target, capture) {
  const page = await context.newPage();
  try {
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    await Promise.race([capturePage(page, addressOf(target), capture), failure]);
    const picture = PNG.sync.read(await page.screenshot());
    const report = JSON.parse(native("frame", `--capture ${capture} --report --json`));
    return { picture, report, faults: [...report.findings, ...report.hints] };
  } finally {
    await page.close();
  }
}

/** @param {PNG} a @param {PNG} b @param {number} tolerance */
function pixelsApart(a, b, tolerance) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let apart = 0;
  for (let i = 0; i < a.data.length; i += 4)
    apart += Number([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) > tolerance));
  return apart;
}

/** @param {string} library @param {string} scene */
async function checkFix(library, scene) {
  const step = STEPS.find((name) => scene.startsWith(name));
  const stem = `${scratch}/${library}-${scene}`, original = `${PAGES}/${library}.html`;
  const before = await run(`${original}?${scene}`, `${stem}.blendcap`);
  const fix = before.faults[0]?.fix;
  assert.ok(fix?.steps.includes(step), `no fix has the step ${step}: ${JSON.stringify(before.faults)}`);
  native("frame", `--capture ${stem}.blendcap --fix on --screenshot ${stem}.png`);
  const promised = PNG.sync.read(readFileSync(`${stem}.png`));

  const edited = followFix(readFileSync(original, "utf8"), fix.code);
  writeFileSync(`${stem}.html`, edited.replace("<body", `<base href="${addressOf(original)}">$&`));
  const after = await run(`${stem}.html?${scene}`, `${stem}.blendcap`);

  const broken = pixelsApart(after.picture, promised, step === "premultiply" ? ESTIMATE : ROUNDING);
  assert.equal(broken, 0, `${broken} pixels are not as promised by:\n${fix.code}`);
  const changed = pixelsApart(after.picture, before.picture, ESTIMATE);
  assert.ok(step === "split" ? changed === 0 : changed >= PATCH, `the fix changes ${changed} pixels`);
  // What is left on the rim of a cut-out may count as deliberate now.
  const spared = fix.wrong_after - after.report.wrong_pixels;
  assert.ok(spared >= 0 && spared < (step === "discard" ? PATCH : 1), `${after.report.wrong_pixels} pixels are wrong`);
  const stepsLeft = after.faults.flatMap((fault) => fault.fix?.steps ?? fault.kind);
  assert.deepEqual(new Set(stepsLeft), new Set(fix.steps.includes("split") ? ["split"] : []));
}

describe("a printed fix gives the promised picture", { concurrency: 2 }, () => {
  for (const table of process.env.BLENDLAB_THOROUGH ? [SCENES, THOROUGH_SCENES] : [SCENES])
    for (const [library, scenes] of Object.entries(table))
      for (const scene of scenes) test(`${library}: ${scene}`, () => checkFix(library, scene));
});
