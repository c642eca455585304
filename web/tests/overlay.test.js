// The script tag's button and overlay, and frame.html, used as a student would use them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";
import { addressOf, capturePage } from "../tools/capture-page.js";
import { assertSameAsNative, browser, native, scratch, settle, site, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const PAGES = "web/tests/pages";
const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };

/** Fails if the page throws, or reaches for a network. @param {string} path @param {(page: Page) => unknown} body */
async function open(path, body) {
  const page = await browser.newPage({ viewport: LAPTOP });
  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || complaints.push(request.url()));
  try {
    await page.goto(addressOf(path));
    await body(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(complaints, []);
}

/** @param {Page} page */
const inspectButton = (page) => page.getByRole("button", { name: "Inspect", exact: true });
/** @param {Page} page */
const viewerOf = (page) => page.frameLocator("iframe");
/** @param {Page} page */
const findsFault = (page) => viewerOf(page).getByText("Verdict: fault").waitFor();
/** @param {Page} page */
const rests = (page) => page.waitForFunction(() => document.title === "resting");

/** @param {Locator} locator */
async function boxOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/** @param {Locator} inner @param {{ x?: number, y?: number, width: number, height: number }} outer */
async function assertInside(inner, { x = 0, y = 0, width, height }) {
  const box = await boxOf(inner);
  assert.ok(box.x >= x && box.y >= y && box.right <= x + width && box.bottom <= y + height, JSON.stringify(box));
}

/** @param {Page} page @param {() => Promise<unknown>} action */
async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path());
}

test("the overlay of a moving page: the fix is in view, and can be shown, compared and copied", () =>
  open(`${PAGES}/overlay/frames.html?count=Infinity`, async (page) => {
    await page.waitForFunction(() => /native code/.test(String(WebGLRenderingContext.prototype.clear)));
    await inspectButton(page).click();
    await findsFault(page);
    const viewer = viewerOf(page);
    const file = `${scratch}/saved.blendcap`;
    writeFileSync(file, await downloadOf(page, () => page.getByText("Save the capture").click()));
    assert.ok(readFileSync(file).length < 20_000, "it is not compressed");
    const { code } = JSON.parse(native("frame", `--capture ${file} --report --json`)).findings[0].fix;

    await viewer.getByText("Compare (C)").click();
    await viewer.getByText("With the fix, the verdict is clean.").waitFor();
    const compared = await downloadOf(page, () => page.keyboard.press("p"));
    assertSameAsNative(compared, "frame", `--capture ${file} --fix on --compare fix=off`);
    for (const size of [PHONE, LAPTOP]) {
      await page.setViewportSize(size);
      for (const part of ["#canvas", "#panel-verdict", ".code pre"]) await assertInside(viewer.locator(part), size);
      assert.ok(await viewer.locator(".code pre").evaluate((pre) => pre.scrollWidth <= pre.clientWidth));
    }

    await viewer.getByText("Copy the code").click();
    await viewer.getByText("The code is copied.").waitFor();
    await page.keyboard.press("t");
    await viewer.getByText("The picture shows the frame as it was drawn.").waitFor();
    await viewer.getByText("Symptom: My glass hides what is behind it").click();
    await viewer.getByText("Cause:").waitFor();

    await page.keyboard.press("w");
    await page.keyboard.press("o");
    await viewer.getByText("With your changes, the verdict is clean.").waitFor();
    assert.match(await viewer.locator("#panel-controls").innerText(), /gl.depthMask\(false\)/);

    await page.keyboard.press("u");
    await viewer.getByText("This frame has no link.").waitFor();
    await page.keyboard.press("h");
    await viewer.getByText("compare the fixed frame").waitFor();
    assert.doesNotMatch(await viewer.locator("#panel").innerText(), /turn|zoom|play|step|share/i);
    await page.keyboard.press("Escape");
    await findsFault(page);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });

    await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal((await page.inputValue("textarea")).trim(), [code].flat().join("\n").trim());
  }));

test("a page that draws four times keeps its last frame", () =>
  open(`${PAGES}/overlay/frames.html?count=4`, async (page) => {
    await rests(page);
    await inspectButton(page).click();
    await findsFault(page);
  }));

test("a page that rests after many frames says what to do, and both ways work", () =>
  open(`${PAGES}/overlay/frames.html?count=14`, async (page) => {
    await rests(page);
    await inspectButton(page).click();
    await Promise.all([page.waitForEvent("load"), page.getByText("Reload, and record every frame").click()]);
    await rests(page);
    await inspectButton(page).click();
    await findsFault(page);

    await page.reload();
    await rests(page);
    await inspectButton(page).click();
    await page.getByText("Make the page draw once more").waitFor();
    await page.locator("canvas").click({ position: { x: 5, y: 5 } });
    await findsFault(page);
  }));

test("each canvas has a button, which keeps clear of the page's controls and styles, and stays in its box", () =>
  open(`${PAGES}/overlay/crowded.html`, async (page) => {
    const [first, second] = [inspectButton(page).nth(0), inspectButton(page).nth(1)];
    await second.waitFor();
    await assertInside(first, await boxOf(page.locator("#stage")));
    const own = await boxOf(first);
    for (const control of await page.locator("#stage button").all()) {
      const box = await boxOf(control);
      assert.ok(box.right <= own.x || own.right <= box.x || box.bottom <= own.y || own.bottom <= box.y);
    }
    const style = await first.evaluate((button) => ({ ...getComputedStyle(button) }));
    assert.deepEqual([style.letterSpacing, style.backgroundColor], ["normal", "rgb(20, 22, 27)"]);

    await page.locator("#box").evaluate((box) => (box.scrollTop = 200));
    await second.waitFor({ state: "hidden" });
    await page.locator("#box").evaluate((box) => (box.scrollTop = 100));
    await second.waitFor();
    await assertInside(second, await boxOf(page.locator("#box")));
    await second.click();
    await viewerOf(page).getByText("Verdict: clean").waitFor();
  }));

test("the script can be imported: on a server, twice, and into one file with the user's code", async () => {
  const script = readFileSync(`${site}/blendlab-inspect.js`);
  for (const name of ["one", "two"]) writeFileSync(`${scratch}/${name}.mjs`, script);
  await import(`${scratch}/one.mjs`);
  const input = `import "${scratch}/one.mjs"; import "${scratch}/two.mjs";
    import { setUp } from "${resolve(PAGES)}/overlay/panes.js";
    setUp(document.querySelector("canvas"))();`;
  execFileSync("esbuild", ["--bundle", "--format=esm", "--log-level=error", `--outfile=${scratch}/app.js`], { input });
  writeFileSync(`${scratch}/app.html`, '<canvas></canvas><script type="module" src="app.js"></script>');
  const lines = readFileSync(`${scratch}/app.js`, "utf8").split("\n");

  await open(`${scratch}/app.html`, async (page) => {
    await inspectButton(page).click();
    const title = await viewerOf(page).getByText(/^hidden-by-glass/).innerText();
    const line = Number(title.match(/app\.js:(\d+)/)?.[1]);
    assert.match(lines[line - 1], /^ *(pane\(|gl\.drawArrays\(gl\.TRIANGLE_STRIP)/);
  });
});

test("frame.html: links, passes, the page behind, and a second capture that starts afresh", async () => {
  for (const [name, address] of [["passes", "frames/hdr.html"], ["dark", "overlay/dark.html"]]) {
    const page = await browser.newPage();
    await capturePage(page, addressOf(`${PAGES}/${address}`), `${scratch}/${name}.blendcap`, 0);
    await page.close();
  }
  await visit("frame.html", async (page) => {
    await page.setInputFiles("#picker", `${scratch}/passes.blendcap`);
    await page.getByText("Verdict: fault").waitFor();
    await assertInside(page.locator(".code").first(), LAPTOP);
    const links = await page.locator("#panel .link a").evaluateAll((all) => all.map((a) => a.getAttribute("href")));
    assert.deepEqual(links.slice(0, 2), ["symptoms.html#my-glass-hides-what-is-behind-it", "sorted.html"]);

    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
    const { violations } = await page.evaluate("axe.run('#bench', { resultTypes: ['violations'] })");
    assert.deepEqual(violations.map((/** @type {{ id: string }} */ { id }) => id), []);

    const { passes } = JSON.parse(native("frame", `--capture ${scratch}/passes.blendcap --report --json`));
    assert.equal(await page.locator(".option").count(), 1 + passes.length);
    await page.getByRole("button", { name: "Pass 1" }).click();
    for (const key of ["w", "o", "j", "c"]) await page.keyboard.press(key);
    const changed = ["pass", "sort", "draws", "compare"];
    await page.waitForURL((address) => changed.every((name) => address.searchParams.has(name)));

    await page.setInputFiles("#picker", `${scratch}/dark.blendcap`);
    await page.getByText("Verdict: clean").waitFor();
    await page.waitForURL((address) => !/pass|sort|depth|draws|compare|fix/.test(address.search));
    await settle(page);
    assert.equal(await page.locator(".option").count(), 0);
    await page.selectOption("#control-page", "white");
    await page.getByText(/^leaks-page/).waitFor();
  }, { viewport: LAPTOP });
});
