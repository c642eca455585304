// The demos on the site: pictures, input, files and failures.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertSameAsNative, assertShows, demos, native, nextFrame, scratch, settle, site, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

for (const demo of demos)
  test(`${demo}: every step matches the native picture`, async () => {
    const { steps } = JSON.parse(native(demo, "--controls --json"));
    await visit(`${demo}.html?embed=on&size=400x300&step=1&measure=off`, async (page) => {
      for (let step = 1; step <= steps.length; step++) {
        await page.selectOption("#control-step", String(step));
        await page.evaluate(() => scrollTo(0, 0));
        await assertShows(page, demo, `--step ${step}`);
      }
    }, { reducedMotion: "reduce" });
  });

test("a step starts the animation, unless motion is reduced, and a pause puts its moment in the address", () =>
  visit("teapot.html?embed=on&size=400x300&play=off", async (page) => {
    await page.keyboard.press("2");
    await page.waitForURL(/\?step=2&size/);
    await nextFrame(page);
    await page.locator("#control-play").uncheck();
    await page.waitForURL(/time=/);
    await page.evaluate(() => scrollTo(0, 0));
    await assertShows(page, "teapot", `--step 2 --time ${new URL(page.url()).searchParams.get("time")}`);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await nextFrame(page);
    await page.keyboard.press("3");
    await assertShows(page, "teapot", "--step 3");
  }));

test("every page is under 600 KB compressed, and every link leads somewhere", () => {
  assert.ok(demos.length >= 12);
  for (const demo of demos) {
    const files = [`${demo}.html`, `blendlab-${demo}.js`, "demo.js", "style.css"];
    const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
    assert.ok(size < 600_000, `${demo}: ${size} bytes`);
  }
  for (const page of readdirSync(site).filter((file) => file.endsWith(".html"))) {
    const html = readFileSync(join(site, page), "utf8");
    assert.doesNotMatch(html, /&lt;!--|--><!-- \//, `${page} shows a marker, or has an empty one`);
    assert.doesNotMatch(html, /tools\/run|apt-get|Debian package/, `${page} sends its visitor to a checkout`);
    for (const [, target] of html.matchAll(/<\w+ [^>]*?(?:href|src)="([^"#?:]+)["#?]/g))
      readFileSync(join(site, target));
  }
});

test("keys and the mouse act as they do natively, and the address follows", () =>
  visit("sorted.html?embed=on&size=400x300", async (page) => {
    await page.keyboard.press("o");
    await page.keyboard.press("Shift+A");
    await assertShows(page, "sorted", "--sort off --alpha 0.3");
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.move(150, 125);
    await page.mouse.up();
    await page.mouse.wheel(0, -100);
    await page.waitForURL(/\?sort=off&alpha=0.3&yaw=50&pitch=10&distance=9&size=400x300&embed=on$/);
    await assertShows(page, "sorted", "--sort off --alpha 0.3 --yaw 50 --pitch 10 --distance 9");
    await page.selectOption("#control-step", "6");
    await page.locator("#canvas").blur();
    for (const view of ["color", "alpha", "depth", "layers", "exact", "error"]) {
      await assertShows(page, "sorted", `--step 6 --view ${view}`);
      await page.keyboard.press("v");
    }
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("p")]);
    assertSameAsNative(readFileSync(await download.path()), "sorted", "--step 6");
  }));

test("on a phone, taps work the controls, two fingers zoom and a swipe scrolls", () =>
  visit(
    "sorted.html",
    async (page) => {
      await page.getByLabel("Next step").tap();
      await page.waitForURL(/step=1/);
      await page.getByRole("checkbox", { name: "sort", exact: true }).tap();
      await page.waitForURL(/sort=off/);
      await page.evaluate(() => scrollTo(0, 0));
      const session = await page.context().newCDPSession(page);
      /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {number} y @param {number[]} xs */
      const touch = (type, y, ...xs) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y, id })) });
      await touch("touchStart", 200, 100, 200);
      await touch("touchMove", 200, 100, 300);
      await touch("touchEnd", 0);
      await page.waitForURL(/distance=5/);
      await touch("touchStart", 300, 200);
      for (const y of [260, 200, 120]) await touch("touchMove", y, 200);
      await touch("touchEnd", 0);
      await page.waitForFunction(() => scrollY > 50);
    },
    { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  ));

test("the probe and the report find what they find natively", async () => {
  for (const [demo, step] of [["teapot", 7], ["workbench", 5], ["oit", 8]])
    await visit(`${demo}.html?size=400x300&step=${step}&play=off&probe=210,165&report&json`, async (page) => {
      const parse = (/** @type {string} */ text) => text.trim().split("\n").map((line) => JSON.parse(line));
      const [probe, report] = parse(await page.innerText("#output"));
      const expected = parse(native(`${demo}`, `--size 400x300 --step ${step} --probe 210,165 --report --json`));
      const outline = (/** @type {any} */ f) => [f.draw, f.triangle, f.facing, f.verdict, f.depth.toFixed(4)];
      assert.ok(probe.fragments.length >= 2);
      assert.deepEqual(probe.fragments.map(outline), expected[0].fragments.map(outline));
      assert.ok(Math.abs(report.wrong_pixels - expected[1].wrong_pixels) < 60);
    });
});

test("dropped files load, and a bad one changes nothing", () =>
  visit("teapot.html?embed=on&size=400x300&play=off", async (page) => {
    /** @param {Record<string, Buffer>} files */
    async function drop(files) {
      const dataTransfer = await page.evaluateHandle((list) => {
        const transfer = new DataTransfer();
        for (const { name, bytes } of list) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      }, Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })));
      await page.dispatchEvent("#canvas", "drop", { dataTransfer });
      await page.locator("#notice", { hasText: Object.keys(files).at(-1) }).waitFor();
    }
    // Sides that are no power of two, which WebGL 1 would draw black under mipmaps.
    native("cube", `--size 75x50 --screenshot ${scratch}/odd.png`);
    const mine = `--model tests/data/wedge.json --texture ${scratch}/odd.png`;
    page.removeAllListeners("console");
    await drop({ "茶 壶.json": readFileSync("tests/data/wedge.json") });
    await drop({ "screenshot.png": readFileSync(`${scratch}/odd.png`) });
    await drop({ "leaf.png": readFileSync("assets/leaf.png"), "bad.json": Buffer.from("{") }); // the image is the bad model's
    assert.match(await page.innerText("#notice"), /bad.json: line 1/);
    await drop({ "茶 壶.json": Buffer.from("{") });
    for (let swaps = 0; swaps < 2; swaps++) await page.getByText("swap").first().click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("p")]);
    assertSameAsNative(readFileSync(await download.path()), "teapot", mine);
  }));

test("a browser that fakes readPixels is told apart", async () => {
  function before() {
    WebGLRenderingContext.prototype.readPixels = (/** @type {any[]} */ ...values) => void values[6].fill(233);
  }
  for (const address of ["oit.html", "sorted.html?probe=400,300"])
    await visit(address, async (page) => assert.match(await page.innerText("#panel"), /the browser scrambles/), { before });
});

test("failures are readable, and an address's text stays text", async () => {
  /** @param {RegExp} pattern */
  const says = (pattern) => async (/** @type {Page} */ page) => assert.match(await page.innerText("#failure"), pattern);
  await visit("cube.html?alpha=<img src=x>", says(/alpha: '<img src=x>' is not valid/));
  await visit("sorted.html?<b>=1&ref=moodle", async (page) => assert.match(await page.innerText("#notice"), /"<b>" means nothing/));
  await visit("teapot.html?model=a.json", async (page) => {
    await says(/drop it on the picture/)(page);
    assert.ok(await page.isVisible("#again"));
  });
  await visit("cube.html", async (page) => {
    await says(/no WebGL/)(page);
    assert.deepEqual([await page.isVisible("#still"), await page.isVisible("#share"), await page.isVisible("#again")], [true, false, false]);
  }, { before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await visit("sorted.html?sort=off", async (page) => {
    const switcher = await page.evaluateHandle(() => document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context"));
    await switcher.evaluate((context) => context?.loseContext());
    await page.waitForSelector("#failure:not([hidden])");
    await Promise.all([page.waitForEvent("load"), switcher.evaluate((context) => context?.restoreContext())]);
    assert.equal(await page.isChecked("#control-sort"), false);
  });
});

test("the address, the printed output and the panel all follow the state", () =>
  visit("triangles.html?probe=390,290&report", async (page) => {
    assert.equal(await page.locator("#panel-probe p", { hasText: /^blended/ }).count(), 3);
    await page.click("text=Source");
    await page.keyboard.press("5");
    await settle(page);
    await page.goBack();
    await page.waitForURL(/\?step=5&probe=390,290$/);
    assert.match(await page.innerText("#output"), /out-of-order/);
  }));

test("an edited shader shows at once, and a broken one names its line", () =>
  visit("triangles.html?size=400x300&probe=195,145", async (page) => {
    await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
    const editor = page.getByLabel("shaders/color.frag");
    await editor.fill((await editor.inputValue()).replace("v_color, alpha", "1.0, 0.0, 1.0, 1.0"));
    await page.waitForSelector("#panel >> text=final (1.00, 0.00, 1.00, 1.00)");
    page.removeAllListeners("console");
    await editor.fill("\nvoid main() { nonsense }");
    await page.waitForSelector(".shader-error >> text=color.frag:2");
  }));
