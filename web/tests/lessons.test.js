// The lessons: their links and figures against the demo beside them, and their accessibility.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, demos, settle, site, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const THOROUGH = Boolean(process.env.BLENDLAB_THOROUGH); // as in tools/test --all
const SIZES = [{ width: 390, height: 844 }, { width: 1366, height: 768 }, { width: 1920, height: 1080 }];

/** @param {string} text */
const numbersIn = (text) => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);

/** @param {Page} page @param {string} kind @param {string} quoted @param {string} address */
async function assertFigure(page, kind, quoted, address) {
  const panel = await page.innerText("#panel");
  const shown = numbersIn(panel.match(kind === "wrong" ? /wrong \((.*)%\)/ : /final (\(.*\))/)?.[1] ?? "");
  const slack = kind === "wrong" ? 0.11 : 0.011; // one in the last digit
  assert.ok(shown.length > 0 && numbersIn(quoted).every((number, i) => Math.abs(number - shown[i]) < slack), `${address}: ${quoted}, but ${shown}`);
}

// The picture has the same pixels at every size, so the quick run lets the links take the sizes in turn.
for (const demo of THOROUGH ? demos : ["quads", "cube", "sorted", "teapot", "compositing"])
  test(`${demo}: every link drives the demo in place, and every figure is what the demo shows`, () =>
    visit(`${demo}.html?step=1`, async (page) => {
      await page.evaluate(() => document.querySelectorAll("#lesson details").forEach((details) => details.setAttribute("open", "")));
      page.on("load", () => assert.fail("a link reloaded the page"));
      const links = await page.locator(`a.try[href^="${demo}.html"]`).all();
      assert.ok(links.length >= 6);
      for (const [i, link] of links.entries()) {
        const [address, kind] = await Promise.all([link.getAttribute("href"), link.getAttribute("data-figure")]);
        for (const size of THOROUGH ? SIZES : [SIZES[i % SIZES.length]]) {
          await page.setViewportSize(size);
          await link.evaluate((/** @type {HTMLElement} */ it) => (it.scrollIntoView({ block: "end" }), it.click()));
          await settle(page);
          assert.equal(await link.getAttribute("aria-current"), "true", `${address}: ${await page.innerText("#notice")}`);
          const picture = await page.locator("#canvas").boundingBox();
          assert.ok(picture && picture.y >= 0, `${address}: the demo is out of sight`);
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${address}: too wide`);
          if (kind) await assertFigure(page, kind, await link.innerText(), address ?? "");
          if (kind === "wrong") await page.locator("#control-measure").evaluate((/** @type {HTMLElement} */ it) => it.click());
        }
      }
    }, { reducedMotion: "reduce" }));

test("axe-core finds nothing serious on any page, light or dark", async () => {
  const path = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
  const page = await browser.newPage({ reducedMotion: "reduce", viewport: SIZES[1] });
  const faults = [];
  for (const [i, file] of readdirSync(site).filter((name) => (THOROUGH ? /\.html$/ : /^(index|frame|usage|sorted|lights)\.html$/).test(name)).entries()) {
    await page.emulateMedia({ colorScheme: i % 2 ? "dark" : "light" });
    await page.goto(`${pathToFileURL(site)}/${file}${demos.includes(file.slice(0, -5)) ? "?probe=400,300&measure=off" : ""}`);
    if (await page.$("#canvas")) await settle(page);
    await page.addScriptTag({ path });
    const { violations } = await page.evaluate("axe.run({ exclude: ['.listing pre > span:nth-child(n + 30)'] }, { resultTypes: ['violations'] })");
    for (const { id, impact, nodes } of violations) if (/serious|critical/.test(impact)) faults.push(`${file}: ${id} at ${nodes[0].target}`);
  }
  assert.deepEqual(faults, []);
});

test("controls have names and values, and work by keyboard", () =>
  visit("workbench.html", async (page) => {
    await page.getByRole("slider", { name: "sphere-alpha" }).press("End");
    await page.getByRole("checkbox", { name: "blend", exact: true }).press("Space");
    await page.getByRole("combobox", { name: "depth-func" }).press("ArrowDown");
    await page.waitForURL((address) => ["sphere-alpha", "blend", "depth-func"].every((name) => address.searchParams.has(name)));
    assert.ok((await page.locator(".lit").allTextContents()).some((line) => line.includes("glDepthFunc")));
  }));
