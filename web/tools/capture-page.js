// Captures a frame of a web page in Chromium, which has the recorder put into it as it loads.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { createServer } from "node:http";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @typedef {import("playwright-core").JSHandle<import("../recorder/handover.js").Handover>} Handover */

const entry = fileURLToPath(new URL("../recorder/for-command.js", import.meta.url));
const recorder = execFileSync("esbuild", ["--bundle", "--log-level=error", entry], { encoding: "utf8" });

/** A file may be followed by a query, as an address may. @param {string} target */
export function addressOf(target) {
  if (/^(https?|file):/.test(target)) return target;
  const path = existsSync(target) ? target : target.replace(/[?#].*/, "");
  return pathToFileURL(path).href + target.slice(path.length);
}

/** A stream may never end. */
const LOADING_MS = 5000;
const SCREENSHOT_MS = 5000;

/**
 * A page cannot see itself, so images and other elements behind the canvas take a screenshot.
 * @param {Handover} handover
 */
async function addPageBehind(handover) {
  const canvas = (await handover.evaluateHandle((inPage) => inPage.uncoverPage())).asElement();
  if (!canvas) return;
  // A canvas that is hidden or never holds still has no screenshot, and keeps its plain colour.
  const png = await canvas.screenshot({ timeout: SCREENSHOT_MS }).catch(() => Buffer.alloc(0));
  await handover.evaluate((inPage, screenshot) => inPage.setPage(screenshot), png.toString("base64"));
}

/**
 * Has the page post the file to a server on this machine, and says whether it could.
 * @param {Handover} handover @param {import("node:fs/promises").FileHandle} output
 */
async function receiveByPost(handover, output) {
  const path = `/${randomUUID()}`;
  /** @type {unknown} */
  let failure;
  const server = createServer(async (request, response) => {
    try {
      if (request.url === path) await output.appendFile(Buffer.concat(await request.toArray()));
    } catch (error) {
      failure = error;
    }
    response.writeHead(204, { "Cross-Origin-Resource-Policy": "cross-origin" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  try {
    const posted = await handover.evaluate((inPage, to) => inPage.postTo(to), `http://127.0.0.1:${port}${path}`);
    if (failure) throw failure;
    return posted;
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/**
 * This is five times as slow, but no policy of the page's can forbid it.
 * @param {Handover} handover @param {import("node:fs/promises").FileHandle} output
 */
async function receiveAsText(handover, output) {
  for (;;) {
    const piece = await handover.evaluate((inPage) => inPage.nextPiece());
    if (!piece) return;
    await output.appendFile(Buffer.from(piece, "base64"));
  }
}

/**
 * @param {import("playwright-core").Page} page @param {string} address @param {string} file
 * @param {number} frame from 1; 0 for the first that draws, or a later one if the page was still loading
 */
export async function capturePage(page, address, file, frame = 0) {
  const loading = new Set();
  page.on("request", (request) => loading.add(request));
  page.on("requestfinished", (request) => loading.delete(request));
  page.on("requestfailed", (request) => loading.delete(request));
  await page.addInitScript(`window.blendlabFrame = ${frame};${recorder}`);
  const response = await page.goto(address, { waitUntil: "domcontentloaded", timeout: 0 });
  if (response && response.status() >= 400) throw new Error(`the server answered ${response.status()}`);

  // The canvas may be in a frame of the page. The first to have a capture wins.
  const waits = page.frames().map((part) => part.evaluate("window.blendlabDrawn").then(() => part));
  const drawn = await Promise.any(waits).catch((all) => Promise.reject(all.errors[0]));
  const end = Date.now() + LOADING_MS;
  while (!frame && loading.size > 0 && Date.now() < end) await page.waitForTimeout(20);

  /** @type {Handover} */
  const handover = await drawn.evaluateHandle("window.blendlabCapture()");
  await addPageBehind(handover);
  const output = await open(file, "w");
  try {
    if (!(await receiveByPost(handover, output))) await receiveAsText(handover, output);
  } finally {
    await output.close();
  }
  await handover.dispose();
}
