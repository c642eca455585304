// The site in real Chromium, against the native programs on the same rasteriser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { launchChromium } from "../tools/chromium.js";

/** @typedef {import("playwright-core").Page} Page */

const site = resolve("build/web");
const bin = process.env.BLENDLAB_BIN ?? "build/bin";
const demos = readdirSync(site).flatMap((file) => file.match(/^blendlab-(.*)\.js$/)?.[1] ?? []);
const scratch = mkdtempSync(join(tmpdir(), "blendlab-"));
const browser = await launchChromium();
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** @param {string} demo @param {string} options */
const native = (demo, options) => execFileSync(`${bin}/blendlab-${demo}`, options.split(" "), { encoding: "utf8" });

/** @param {Page} page */
const settle = (page) => page.waitForSelector("#canvas[data-busy=false], #failure:not([hidden])");

/**
 * Runs the body on a page, and fails if the page complains or fetches from elsewhere.
 * @param {string} address
 * @param {(page: Page) => Promise<unknown>} body
 * @param {import("playwright-core").BrowserContextOptions & { before?: () => void }} [options]
 */
async function visit(address, body, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, ...options });
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (line) => complaints.push(line.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || complaints.push(request.url()));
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
function assertSameAsNative(png, demo, options) {
  const found = PNG.sync.read(png);
  native(demo, `${options} --size ${found.width}x${found.height} --screenshot ${scratch}/native.png`);
  const expected = PNG.sync.read(readFileSync(`${scratch}/native.png`));
  let off = 0;
  for (let i = 0; i < found.data.length; i += 4)
    off += Number([0, 1, 2].some((c) => Math.abs(found.data[i + c] - expected.data[i + c]) > 3));
  assert.ok(off < 0.002 * found.width * found.height, `${demo} ${options}: ${off} pixels differ`);
}

/** For an embedded page, whose picture is at the top left. @param {Page} page @param {string} demo @param {string} options */
async function assertShows(page, demo, options, width = 400, height = 300) {
  await settle(page);
  assertSameAsNative(await page.screenshot({ clip: { x: 0, y: 0, width, height } }), demo, options);
}

for (const demo of demos)
  test(`${demo}: every step matches the native picture`, async () => {
    const { steps } = JSON.parse(native(demo, "--controls --json"));
    for (let step = 1; step <= steps.length; step++)
      await visit(`${demo}.html?embed=on&size=400x300&step=${step}&play=off&measure=off`, (page) =>
        assertShows(page, demo, `--step ${step}`),
      );
  });

test("every page is under 600 KB compressed, and every link leads somewhere", () => {
  assert.ok(demos.length >= 12);
  for (const demo of demos) {
    const files = [`${demo}.html`, `blendlab-${demo}.js`, "demo.js", "style.css"];
    const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
    assert.ok(size < 600_000, `${demo}: ${size} bytes`);
  }
  for (const page of readdirSync(site).filter((file) => file.endsWith(".html"))) {
    const html = readFileSync(join(site, page), "utf8");
    assert.doesNotMatch(html, /&lt;!--/, `${page} shows a marker`);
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
    await page.mouse.click(765, 48); // the step row's right arrow
    for (const view of ["color", "alpha", "depth", "layers", "exact", "error"]) {
      await assertShows(page, "sorted", `--step 6 --view ${view}`);
      await page.keyboard.press("v");
    }
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("p")]);
    assertSameAsNative(readFileSync(await download.path()), "sorted", "--step 6");
  }));

test("touch, resizing and a display scale of 2", () =>
  visit(
    "sorted.html?embed=on",
    async (page) => {
      await page.touchscreen.tap(685, 48);
      await assertShows(page, "sorted", "--step 6", 320, 300);
      const session = await page.context().newCDPSession(page);
      /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {number[]} xs */
      const touch = (type, ...xs) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 100, id })) });
      await touch("touchStart", 100, 200);
      await touch("touchMove", 100, 300);
      await touch("touchEnd");
      await page.waitForURL(/distance=5&/);
      await page.setViewportSize({ width: 780, height: 320 });
      await page.waitForFunction(() => document.querySelector("canvas")?.width === 1560);
      await assertShows(page, "sorted", "--step 6 --distance 5", 400, 320);
    },
    { viewport: { width: 700, height: 300 }, deviceScaleFactor: 2, hasTouch: true },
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
    /** @param {string} name @param {Buffer} bytes */
    async function drop(name, bytes) {
      const dataTransfer = await page.evaluateHandle(({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      }, { name, bytes: [...bytes] });
      await page.dispatchEvent("#canvas", "drop", { dataTransfer });
      await page.waitForTimeout(300);
    }
    // Sides that are no power of two, which WebGL 1 would draw black under mipmaps.
    native("cube", `--size 75x50 --screenshot ${scratch}/odd.png`);
    await drop("茶 壶.json", readFileSync("tests/data/wedge.json"));
    await drop("odd.png", readFileSync(`${scratch}/odd.png`));
    page.removeAllListeners("console");
    await drop("bad.json", Buffer.from("{"));
    await assertShows(page, "teapot", `--model tests/data/wedge.json --texture ${scratch}/odd.png`);
  }));

test("failures are readable, and an address's text stays text", async () => {
  /** @param {RegExp} pattern */
  const says = (pattern) => async (/** @type {Page} */ page) => assert.match(await page.innerText("#failure"), pattern);
  await visit("cube.html?alpha=<img src=x>", says(/alpha: '<img src=x>' is not valid/));
  await visit("cube.html?<b>=1", says(/unknown option <b>/));
  await visit("teapot.html?model=a.json", says(/drop it on the picture/));
  await visit("cube.html", says(/no WebGL/), { before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await visit("sorted.html?utm_source=mail", async (page) => {
    await page.evaluate(() => document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext());
    await page.waitForSelector("#failure:not([hidden])");
    await says(/Reload the page/)(page);
  });
});
