// Captures a frame of a web page in Chromium, which has the recorder put into it as it loads.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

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
  for (const end = Date.now() + LOADING_MS; !frame && loading.size > 0 && Date.now() < end; ) await page.waitForTimeout(20);

  const download = page.waitForEvent("download", { timeout: 0 });
  await drawn.evaluate(async () => {
    const href = URL.createObjectURL(new Blob([await /** @type {any} */ (window).blendlabCapture()]));
    Object.assign(document.createElement("a"), { href, download: "frame.blendcap" }).click();
  });
  await (await download).saveAs(file);
}
