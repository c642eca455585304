// The program behind tools/docs, which says what it does.
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { regenerate } from "./blocks.js";
import { checkCommands, checkLinks } from "./checks.js";
import { Demos, demoNames, root } from "./demos.js";

const USAGE = "Usage: tools/docs [--check] [--bin DIR]";

/** @param {string} message  @param {number} status  @returns {never} */
function quit(message, status) {
  (status === 0 ? console.log : console.error)(message);
  process.exit(status);
}

function readOptions() {
  try {
    return parseArgs({
      options: { check: { type: "boolean" }, bin: { type: "string" }, help: { type: "boolean" } },
    }).values;
  } catch (error) {
    quit(`${error instanceof Error ? error.message : error}\n${USAGE}`, 2);
  }
}

/** @param {string} folder  @returns {string[]} */
function pagesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? pagesIn(path) : path.endsWith(".md") ? [path] : [];
  });
}

/** @param {string} path  @param {string} problem */
function complain(path, problem) {
  console.error(`${relative(root, path)}: ${problem}`);
  process.exitCode = 1;
}

/** @param {string} path  @param {string | Buffer} content */
function update(path, content) {
  if (options.check) return complain(path, "stale; run tools/docs");
  writeFileSync(path, content);
  console.log(`wrote ${relative(root, path)}`);
}

/**
 * Whether two pages differ only as another processor's rounding could make them: a measured decimal
 * by one in its last digit, or a count of pixels by a few. Control tables must match exactly.
 * @param {string} old  @param {string} fresh
 */
function nearlySame(old, fresh) {
  const measured = /(?<!^\|.*`--.*)(\d+\.\d{2,}|\d+\.\d(?=%)|\d[\d,]*(?= of [\d,]+ pixels| pixels| tied))/m;
  const [a, b] = [old, fresh].map((text) => text.split(measured));
  return (
    a.length === b.length &&
    a.every((part, i) => {
      if (i % 2 === 0) return part === b[i];
      const [x, y] = [part, b[i]].map((number) => Number(number.replaceAll(",", "")));
      const decimals = part.split(".")[1]?.length;
      return Math.abs(x - y) <= (decimals ? 1.5 * 10 ** -decimals : 20);
    })
  );
}

const options = readOptions();
if (options.help) quit(USAGE, 0);
const bin = resolve(options.bin ?? join(root, "build/bin"));
const unbuilt = demoNames.find((name) => !existsSync(join(bin, `blendlab-${name}`)));
if (unbuilt) quit(`blendlab-${unbuilt} is not in ${bin}: build it, or pass --bin DIR`, 1);

for (const name of demoNames) {
  const lesson = join(root, `docs/lessons/${name}.md`);
  if (!existsSync(lesson)) complain(lesson, "missing; every demo has a lesson");
}

const demos = new Demos(bin, mkdtempSync(join(tmpdir(), "blendlab-docs-")));
process.on("exit", () => rmSync(demos.scratch, { recursive: true, force: true }));

const paths = [join(root, "README.md"), ...pagesIn(join(root, "docs"))].filter(existsSync);
const pages = await Promise.all(
  paths.map(async (path) => {
    const page = { path, demos, update, complain: complain.bind(null, path) };
    const old = readFileSync(path, "utf8");
    const text = await regenerate(page, old);
    if (options.check ? !nearlySame(old, text) : text !== old) update(path, text);
    await checkCommands(page, text);
    return { page, text };
  }),
);

// Last, when every picture has been made.
for (const { page, text } of pages) checkLinks(page, text);
