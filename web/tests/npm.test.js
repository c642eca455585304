// The npm package, packed and installed into a project as a user would do it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { browser, native, scratch } from "./support.js";

const project = `${scratch}/project`;
const MAIN = `import "blendlab-inspect";
import { clear, nearPaneFirst } from "./quads.js";
clear(0, 0, 0, 1);
nearPaneFirst();
`;

/** @param {string} program @param {string[]} words */
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" }).trim();

mkdirSync(project);
writeFileSync(`${project}/package.json`, '{ "private": true, "type": "module" }');
writeFileSync(`${project}/index.html`, '<!doctype html><body><script type="module" src="/main.js"></script>');
writeFileSync(`${project}/main.js`, MAIN);
copyFileSync("web/tests/pages/frames/quads.js", `${project}/quads.js`);
const tarball = run("npm", "pack", "--silent", resolve("build/npm"));
run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);

test("the package has the programs' version and their licence, and is harmless on a server", () => {
  assert.equal(tarball, `blendlab-inspect-${native("frame", "--version").match(/\d+\.\d+\.\d+/)?.[0]}.tgz`);
  assert.match(readFileSync(`${project}/node_modules/blendlab-inspect/LICENSE`, "utf8"), /Permission is hereby granted/);
  const addedGlobals = `const before = Object.keys(globalThis).length;
    await import("blendlab-inspect");
    console.log(Object.keys(globalThis).length - before);`;
  assert.equal(run("node", "--input-type=module", "--eval", addedGlobals), "0");
});

/** @param {{ resolvedUrls: { local: string[] } | null, close: () => Promise<void> }} server @param {RegExp} caller */
async function assertDiagnoses(server, caller) {
  const page = await browser.newPage();
  try {
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.getByRole("button", { name: "Inspect", exact: true }).click();
    await page.frameLocator("iframe").getByText("hidden-by-glass").first().waitFor();
    assert.match(await page.frameLocator("iframe").locator("body").innerText(), caller);
  } finally {
    await page.close();
    await server.close();
  }
}

const skip = !process.env.BLENDLAB_THOROUGH;

test("in a Vite project, one import diagnoses the page, both as served and as built", { skip }, async () => {
  const vite = await import("vite");
  const settings = { root: project, logLevel: /** @type {const} */ ("error") };
  await assertDiagnoses(await (await vite.createServer(settings)).listen(), /glass, quads\.js:\d+/);
  await vite.build(settings);
  await assertDiagnoses(await vite.preview(settings), /glass, index-[\w-]+\.js:\d+/);
});
