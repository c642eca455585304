// Timing three.js, and our own web build, in Chromium.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { ask, mebibytes, median, now } from "./native.js";

const PAGE = `<script type="importmap">{"imports": {"three": "/web/node_modules/three/build/three.module.js",
"three/addons/": "/web/node_modules/three/examples/jsm/"}}</script><body>`;

const server = createServer(async ({ url = "" }, response) => {
  response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
  response.end(await readFile(`.${new URL(url, "http://localhost").pathname}`).catch(() => PAGE));
}).unref();
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;

export const renderer = ask("triangles --bench 1").renderer;

/** Chromium can fall back to another rasteriser without a word. @param {string} found */
function assertSameRenderer(found) {
  const words = (/** @type {string} */ text) => text.replace(/\W+/g, " ").trim();
  if (!words(found).includes(words(renderer))) throw new Error(`Chromium draws with ${found}, not ${renderer}`);
}

/** From a cold start of the browser. @param {"teapot" | "crowd"} scene @param {number} frames @param {...unknown} settings */
export async function three(scene, frames, ...settings) {
  const start = now();
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(origin);
  const result = await page.evaluate(
    async ({ address, scene, frames, settings }) => {
      const scenes = await import(address);
      return scenes.time(await scenes[scene](...settings), frames);
    },
    { address: "/web/tools/bench/three-scenes.js", scene, frames, settings },
  );
  const elapsed = now() - start;
  assertSameRenderer(result.renderer);

  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const memory = processInfo.reduce((sum, { id }) => sum + mebibytes(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"), "Pss"), 0);
  const versions = `three.js r${result.version}, Chromium ${browser.version()}`;
  await browser.close();
  return { frame: median(result.times), elapsed, memory, versions };
}

/** What --bench prints in the browser. @param {string} call a demo's name and its options */
export async function askWeb(call) {
  const [name, ...options] = call.split(" --");
  const browser = await launchChromium();
  const page = await browser.newPage();
  const query = ["size 1280x720", "json", "play off", "measure off", ...options].join("&").replaceAll(" ", "=");
  await page.goto(`${pathToFileURL(`build/web/${name}.html`)}?${query}`);
  const printed = await page.locator("#output:not([hidden])").innerText({ timeout: 120_000 });
  await browser.close();
  const result = JSON.parse(printed.trim().split("\n").at(-1) ?? "");
  assertSameRenderer(result.renderer);
  return result;
}
