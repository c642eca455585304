// Other people's pages, with mistakes planted in them: tools/inspect's recorder, and the script tag's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addressOf, capturePage } from "../tools/capture-page.js";
import { browser, native, scratch } from "./support.js";

const PAGES = "web/tests/pages";

/** @param {string} target */
async function inspect(target, frame = 0) {
  const page = await browser.newPage();
  page.on("pageerror", assert.fail);
  await capturePage(page, addressOf(`${PAGES}/${target}`), `${scratch}/frame.blendcap`, frame);
  const seen = await page.evaluate("window.seen");
  await page.close();
  const report = JSON.parse(native("frame", `--capture ${scratch}/frame.blendcap --report --json`));
  const all = [...report.findings, ...report.hints];
  return { ...report, seen, kinds: all.map(({ kind }) => kind).join(" "), where: all[0]?.where };
}

for (const [library, mistake] of Object.entries({
  three: "hidden-by-glass", babylon: "out-of-order", p5: "hidden-by-glass", pixi: "alpha-not-applied", regl: "hidden-by-glass",
}))
  test(`${library}: the frame is rebuilt, and the mistake is named with its line`, async () => {
    const [right, wrong] = [await inspect(`${library}.html`), await inspect(`${library}.html?wrong`)];
    assert.deepEqual([right.kinds, wrong.kinds], ["", mistake]);
    assert.ok(right.max_layers >= 2 && right.unexplained_pixels + wrong.unexplained_pixels < 0.001 * right.pixels);
    const line = readFileSync(`${PAGES}/${library}.html`, "utf8").split("\n").findIndex((text) => text.includes("THE DRAW")) + 1;
    assert.match(wrong.where, new RegExp(`${library}.html:${line}\\)`));
  });

test("plain WebGL: each mistake is named, and the page sees what it sees alone", async () => {
  for (const mistake of ["", "out-of-order", "hidden-by-glass", "over-solid", "not-cleared", "gl-error", "nothing-drawn",
    "black-texture", "z-fighting", "leaks-page", "alpha-ignored", "alpha-applied-twice", "dark-fringe"]) {
    const { kinds, seen } = await inspect(`webgl.html?${mistake}`);
    assert.equal(kinds, mistake);
    const alone = await browser.newPage();
    await alone.goto(addressOf(`${PAGES}/webgl.html?${mistake}`));
    assert.deepEqual(seen, await alone.evaluate("window.seen"));
    await alone.close();
  }
});

test("a mask left off counts only if a next frame suffers; a black thing, a resize, a late texture and a dropped context are no mistakes", async () => {
  for (const frame of [0, 3]) assert.equal((await inspect("webgl.html?mask-left-off&loop", frame)).kinds, "mask-left-off");
  for (const query of ["mask-left-off", "black", "resized", "late", "tried-out"]) assert.equal((await inspect(`webgl.html?${query}`)).kinds, "");
});

test("what cannot be rebuilt is said and not judged, and an offscreen scene is found", async () => {
  assert.match((await inspect("three.html?antialias", 3)).unexplained, /multisampled/);
  assert.match((await inspect("webgl.html?stencil")).unexplained, /stencil/);
  const offscreen = await inspect("three.html?offscreen&wrong");
  assert.deepEqual([offscreen.kinds, offscreen.pixels, /offscreen/.test(offscreen.note)], ["hidden-by-glass", 320 * 240, true]);
});

for (const kind of ["once", "loop"])
  test(`the script tag, on a page that draws ${kind}: W and O mend the frame, and nothing is fetched`, async () => {
    const page = await browser.newPage();
    await page.goto(addressOf(`${PAGES}/webgl.html?button&hidden-by-glass&${kind}`));
    page.on("request", (request) => assert.match(request.url(), /^(data|blob):/));
    if (kind === "loop") await page.waitForFunction(() => /native code/.test(String(WebGLRenderingContext.prototype.clear)));
    await page.click("text=Inspect");
    const viewer = page.frameLocator("iframe");
    await viewer.getByText("hidden-by-glass").waitFor();
    await page.keyboard.press("w");
    await page.keyboard.press("o");
    await viewer.getByText("0 of 30,000 pixels are wrong (0%)").waitFor();
    assert.match(await viewer.locator("#panel-controls").innerText(), /gl.depthMask\(false\)/);
    await page.close();
  });
