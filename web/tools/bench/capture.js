// Timing the recorder and Spector.js on one three.js page.
import { readFileSync } from "node:fs";
import { capturePage } from "../capture-page.js";
import { launchChromium } from "../chromium.js";
import { origin } from "./browser.js";
import { ask, build, median, now, race } from "./native.js";

const address = (/** @type {number} */ draws) => `${origin}/web/tests/pages/three.html?draws=${draws}`;

/** @template T @param {(page: import("playwright-core").Page) => Promise<T>} work */
async function onNewPage(work) {
  const browser = await launchChromium();
  return work(await browser.newPage({ viewport: { width: 1280, height: 720 } })).finally(() => browser.close());
}

/** From the first draw of the second frame to the finished report. @param {number} draws */
export const ourCapture = (draws) =>
  onNewPage(async (page) => {
    const start = await capturePage(page, address(draws), `${build}/frame.blendcap`, 2);
    await page.close();
    ask(`frame --capture ${build}/frame.blendcap --report`);
    return now() - start;
  });

/** @param {number} draws @returns {Promise<number>} */
export const spectorCapture = (draws) =>
  onNewPage(async (page) => {
    await page.goto(address(draws));
    await page.addScriptTag({ path: "web/node_modules/spectorjs/dist/spector.bundle.js" });
    return page.evaluate(`new Promise((resolve) => {
      const spector = new SPECTOR.Spector(), start = performance.now();
      spector.onCapture.add(() => resolve(performance.now() - start));
      spector.captureCanvas(document.querySelector("canvas"), 0, false, true);
    })`);
  });

const TIME_FRAMES = `import("/web/tools/bench/time-frames.js").then(({ timeFrames }) => timeFrames(drawFrame, 8))`;

/** A frame's milliseconds with the idle script tag, and without. The two differ by less than two browsers do, so they share one. */
export async function idleFrames() {
  const browser = await launchChromium();
  const pages = [await browser.newPage(), await browser.newPage()];
  await pages[0].addInitScript(readFileSync("build/web/blendlab-inspect.js", "utf8"));
  for (const page of pages) await page.goto(`${address(200)}&still`);
  return race(60, ...pages.map((page) => async () => median(await page.evaluate(TIME_FRAMES)))).finally(() => browser.close());
}
