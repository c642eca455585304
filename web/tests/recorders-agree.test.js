// Random frames, through the native recorder and through the one for pages. It needs a display, and a
// build with the tests on. BLENDLAB_SEEDS=FIRST-LAST tries other frames than the usual ones.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { addressOf, capturePage } from "../tools/capture-page.js";
import { HEIGHT, WIDTH, randomFrame } from "./random-frame.js";
import { bin, browser, native, scratch } from "./support.js";

/** The last three have rounding in RGB565, a copy of depths that change later, and a subtraction in sRGB. */
const USUAL_SEEDS = [1, 2, 3, 24, 41, 82];

/** @param {string} range */
function seedsIn(range) {
  const [first, last = first] = range.split("-").map(Number);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** @param {string} commands */
function reportOfProgram(commands) {
  const options = { input: commands, encoding: /** @type {const} */ ("utf8"), env: { ...process.env, BLENDLAB_BIN: bin } };
  return JSON.parse(execFileSync("tools/inspect", [`${bin}/../programs/player`, "--report", "--json"], options));
}

/** @param {string} commands */
async function reportOfPage(commands) {
  const page = await browser.newPage();
  page.on("pageerror", assert.fail);
  await capturePage(page, `${addressOf("web/tests/pages/player.html")}#${encodeURIComponent(commands)}`, `${scratch}/frame.blendcap`);
  await page.close();
  return JSON.parse(native("frame", `--capture ${scratch}/frame.blendcap --report --json`));
}

/** A pass that only clears, copies or prepares a texture is not judged. @param {any} report @param {string} recorder */
function assertRebuilt(report, recorder) {
  const judged = report.passes.filter((/** @type {any} */ pass) => pass.judged);
  assert.ok(judged.length >= 2, `${recorder}: ${judged.length} passes were judged`);
  for (const pass of judged)
    assert.deepEqual(
      { rebuilt: pass.rebuilt_pixels, unexplained: pass.unexplained_pixels },
      { rebuilt: WIDTH * HEIGHT, unexplained: 0 },
      `${recorder}, pass ${pass.pass}: ${JSON.stringify(pass)}`,
    );
}

/** Sentences name the callers, and spell calls in C or in JavaScript. Names, such as a finding's kind, have no spaces. @param {object} report */
const withoutSentences = (report) =>
  JSON.parse(JSON.stringify(report, (key, value) => (key === "code" || (typeof value === "string" && value.includes(" ")) ? undefined : value)));

for (const seed of process.env.BLENDLAB_SEEDS ? seedsIn(process.env.BLENDLAB_SEEDS) : USUAL_SEEDS)
  test(`random frame ${seed}: the simulation gives GL's own pixels, and both recorders give one report`, async () => {
    const commands = randomFrame(seed);
    const ofProgram = reportOfProgram(commands);
    const ofPage = await reportOfPage(commands);
    assertRebuilt(ofProgram, "the native recorder");
    assertRebuilt(ofPage, "the page's recorder");
    assert.deepEqual(withoutSentences(ofPage), withoutSentences(ofProgram));
  });
