// The site in Firefox and WebKitGTK, from disk and from a server. It needs a display.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** @typedef {{ visit(address: string): Promise<unknown>, run(script: string): Promise<any>, close(): Promise<unknown> }} Browser */

const site = resolve("build/web");
const demos = readdirSync(site).flatMap((file) => file.match(/^blendlab-(?!frame|inspect)(.*)\.js$/)?.[1] ?? []);
const server = createServer(({ url = "" }, response) => {
  const file = basename(url.split("?")[0]);
  response.setHeader("content-type", `text/${file.endsWith(".js") ? "javascript" : file.split(".").pop()}`);
  response.end(readdirSync(site).includes(file) ? readFileSync(`${site}/${file}`) : "");
}).listen(0, "127.0.0.1");
after(() => server.close());

/** @returns {Promise<Browser>} */
async function firefox() {
  const executablePath = execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox: { "webgl.force-enabled": true } });
  const page = await browser.newPage();
  return { visit: (address) => page.goto(address), run: (script) => page.evaluate(script), close: () => browser.close() };
}

/** @returns {Promise<Browser>} */
async function webkit() {
  const port = 20000 + (process.pid % 10000);
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  /** @param {string} path @param {object} [body] */
  const ask = async (path, body) =>
    (await (await fetch(`http://127.0.0.1:${port}/session${path}`, { method: body ? "POST" : "DELETE", body: JSON.stringify(body) })).json()).value;
  await sleep(1500);
  const { sessionId } = await ask("", { capabilities: {} });
  return {
    visit: (url) => ask(`/${sessionId}/url`, { url }),
    run: (script) => ask(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    close: () => ask(`/${sessionId}`).finally(() => driver.kill()),
  };
}

/** @param {Browser} browser @param {string} address @param {RegExp} expected */
async function assertPanelSays(browser, address, expected) {
  await browser.visit(address);
  let text = "";
  for (let tries = 0; tries < 200 && !expected.test(text); tries++, await sleep(100))
    text = await browser.run(`document.getElementById("failure-text").textContent + document.getElementById("panel").textContent`);
  assert.match(text, expected, address);
}

for (const start of [firefox, webkit])
  test(`${start.name}: every demo runs, and the inspector gives the lesson's figure`, async () => {
    const browser = await start();
    const served = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
    const [, figure] = readFileSync("docs/lessons/sorted.md", "utf8").match(/wrong sorted step=3 -->(.*?)</) ?? [];
    try {
      for (const base of [`file://${site}`, served]) await assertPanelSays(browser, `${base}/sorted.html?step=3&measure=on`, new RegExp(`wrong \\(${figure}`));
      for (const demo of demos)
        await assertPanelSays(browser, `${served}/${demo}.html?play=off&measure=off&probe=400,300`, /Pixel 400,300 (has its|is wrong|is not judged)/);
    } finally {
      await browser.close();
    }
  });
