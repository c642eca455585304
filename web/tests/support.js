// What the browser tests share: real Chromium, and the native programs on the same rasteriser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { launchChromium } from "../tools/chromium.js";

/** @typedef {import("playwright-core").Page} Page */

export const site = resolve("build/web");
export const bin = process.env.BLENDLAB_BIN ?? "build/bin";
export const demos = readdirSync(site).flatMap((file) => file.match(/^blendlab-(?!frame|inspect)(.*)\.js$/)?.[1] ?? []);
export const scratch = mkdtempSync(join(tmpdir(), "blendlab-"));
export const browser = await launchChromium(["--allow-file-access-from-files"]);
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** @param {string} demo @param {string} options */
export const native = (demo, options) => execFileSync(`${bin}/blendlab-${demo}`, options.split(" "), { encoding: "utf8" });

/** @param {Page} page */
export const settle = (page) => page.waitForSelector("#canvas[data-busy=false], #failure:not([hidden])", { state: "attached" });

/** The panel, the clock and media queries all catch up with a frame. @param {Page} page */
export const nextFrame = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));

/** Late frames show up a test that reads the page too soon; see docs/testing.md. @param {number} ms */
function delayFrames(ms) {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => window.setTimeout(() => request(callback), ms);
}

/**
 * Runs the body on a page, and fails if the page complains or fetches from elsewhere.
 * @param {string} address
 * @param {(page: Page) => Promise<unknown>} body
 * @param {import("playwright-core").BrowserContextOptions & { before?: () => void }} [options]
 */
export async function visit(address, body, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, ...options });
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (line) => complaints.push(line.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || complaints.push(request.url()));
  if (process.env.BLENDLAB_FRAME_DELAY) await page.addInitScript(delayFrames, Number(process.env.BLENDLAB_FRAME_DELAY));
  if (options.before) await page.addInitScript(options.before);
  try {
    await page.goto(`${pathToFileURL(site)}/${address}`);
    await settle(page);
    await body(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(complaints.filter((line) => !/CONTEXT_LOST/.test(line)), []);
}

/** @param {Buffer} png @param {string} demo @param {string} options */
export function assertSameAsNative(png, demo, options) {
  const found = PNG.sync.read(png);
  native(demo, `${options} --size ${found.width}x${found.height} --screenshot ${scratch}/native.png`);
  const expected = PNG.sync.read(readFileSync(`${scratch}/native.png`));
  let off = 0;
  for (let i = 0; i < found.data.length; i += 4)
    off += Number([0, 1, 2].some((c) => Math.abs(found.data[i + c] - expected.data[i + c]) > 3));
  assert.ok(off < 0.002 * found.width * found.height, `${demo} ${options}: ${off} pixels differ`);
}

/** For an embedded page, whose picture is at the top left. @param {Page} page @param {string} demo @param {string} options */
export async function assertShows(page, demo, options, width = 400, height = 300) {
  await settle(page);
  assertSameAsNative(await page.screenshot({ clip: { x: 0, y: 0, width, height } }), demo, options);
}
