// Timing three.js, and our own web build, in Chromium.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { ask, median } from "./native.js";

const PAGE = `<script type="importmap">{"imports": {"three": "/web/node_modules/three/build/three.module.js",
"three/webgpu": "/web/node_modules/three/build/three.webgpu.js", "three/tsl": "/web/node_modules/three/build/three.tsl.js",
"three/addons/": "/web/node_modules/three/examples/jsm/"}}</script><body>`;

const server = createServer(async ({ url = "" }, response) => {
  response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
  response.end(await readFile(`.${new URL(url, "http://localhost").pathname}`).catch(() => PAGE));
}).unref();
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
export const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;

export const renderer = ask("triangles --bench 1").renderer;

/** Chromium can fall back to another rasteriser without a word. @param {string} found */
function assertSameRenderer(found) {
  const words = (/** @type {string} */ text) => text.replace(/\W+/g, " ").trim();
  if (!words(found).includes(words(renderer))) throw new Error(`Chromium draws with ${found}, not ${renderer}`);
}

/** @param {"teapot" | "crowd"} scene @param {number} frames @param {...unknown} settings */
export async function three(scene, frames, ...settings) {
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
  await browser.close();
  assertSameRenderer(result.renderer);
  return median(result.times);
}

/** @param {"babylon" | "three"} peer */
export async function oitPeer(peer) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(origin);
  const times = await page.evaluate(`import("/web/tools/bench/oit-peers.js").then((peers) => peers.${peer}())`);
  await browser.close();
  return median(times);
}

/** What --bench prints in the browser. @param {string} call a demo's name and its options @param {string} [file] to open first */
export async function askWeb(call, file) {
  const [name, ...options] = call.split(" --");
  const browser = await launchChromium();
  const page = await browser.newPage();
  const query = ["size 1280x720", "json", "play off", "measure off", ...options].join("&").replaceAll(" ", "=");
  await page.goto(`${pathToFileURL(`build/web/${name}.html`)}?${file ? "" : query}`);
  if (file) { // a link cannot carry a file, so open that and then follow the link in place
    await page.setInputFiles("#picker", file);
    await page.getByText(file.replace(/.*\//, "")).first().waitFor();
    await page.locator("a.try").first().evaluate((/** @type {HTMLAnchorElement} */ link, search) => ((link.search = search), link.click()), query);
  }
  const printed = await page.locator("#output:not([hidden])").innerText({ timeout: 120_000 });
  await browser.close();
  const result = JSON.parse(printed.trim().split("\n").at(-1) ?? "");
  assertSameRenderer(result.renderer);
  return result;
}
