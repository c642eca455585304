// What each kind of marker generates. tools/docs describes their syntax.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { demoNames, root } from "./demos.js";
import { lookAlike } from "./png.js";

/**
 * @typedef {object} Page
 * @property {string} path
 * @property {import("./demos.js").Demos} demos
 * @property {(path: string, content: string | Buffer) => void} update writes, or reports as stale
 * @property {(problem: string) => void} complain
 * @typedef {{command: string, filter: RegExp, old: string}} Marker
 * @typedef {(page: Page, marker: Marker) => Promise<string>} Generator
 */

const GALLERY_COLUMNS = 4;

/** @param {string} text */
const code = (text) => `\`${text}\``;

/** @param {string} language  @param {string[]} lines */
const fenced = (language, lines) => ["```" + language, ...lines, "```"].join("\n");

/** @param {string[]} head  @param {string[][]} rows */
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** @param {Page} page  @param {string} path from the repository's root */
const linkTo = (page, path) => relative(dirname(page.path), join(root, path));

/** A long list of values is spelled out once, then referred to.
 * @param {import("./demos.js").Control[]} controls  @param {number} i */
function values(controls, i) {
  const { range } = controls[i];
  const first = controls.findIndex((control) => control.range === range);
  if (range.length > 60 && first < i) return `as ${code(`--${controls[first].name}`)}`;
  return range.split("|").map(code).join(", ");
}

/** @param {Page} page  @param {string} command */
const lines = async (page, command) => (await page.demos.output(command)).split("\n");

/** @type {Record<string, Generator>} */
const blocks = {
  async gallery(page) {
    const cells = [];
    for (const name of demoNames) {
      const { title } = await page.demos.describe(name);
      const lesson = linkTo(page, `docs/lessons/${name}.md`);
      const image = linkTo(page, `docs/images/${name}.png`);
      cells.push(`[![${name}](${image})](${lesson})<br>[**${name}**](${lesson}): ${title}`);
    }
    const rows = [];
    while (cells.length > 0) rows.push(cells.splice(0, GALLERY_COLUMNS));
    return table(Array(GALLERY_COLUMNS).fill(""), rows);
  },

  async picture(page, { command }) {
    const [name] = command.split(" ");
    await page.demos.output(`${command} --size 480x360 --screenshot ${name}.png`);
    const fresh = readFileSync(join(page.demos.scratch, `${name}.png`));
    const image = `docs/images/${name}.png`;
    const path = join(root, image);
    if (!existsSync(path) || !lookAlike(readFileSync(path), fresh)) page.update(path, fresh);
    return `![${(await page.demos.describe(name)).title}](${linkTo(page, image)})`;
  },

  async controls(page, { command }) {
    const { controls } = await page.demos.describe(command);
    const rows = controls.map(({ key, name, default: initial, help }, i) => {
      return [key ?? "", code(`--${name}`), help, `${values(controls, i)}; default ${initial}`];
    });
    return table(["Key", "Option", "What it does", "Values"], rows);
  },

  async "shared-controls"(page) {
    const all = await Promise.all(demoNames.map((name) => page.demos.describe(name)));
    const controls = all[0].shared_controls;
    const rows = controls.map(({ key, name, range, default: initial, help }, i) => {
      const versions = all.map((demo) => demo.shared_controls[i]);
      const sameRange = versions.every((control) => control.range === range);
      const sameDefault = versions.every((control) => control.default === initial);
      return [
        key ?? "",
        code(`--${name}`),
        help,
        `${sameRange ? values(controls, i) : "by demo"}${sameDefault ? `; default ${initial}` : ""}`,
      ];
    });
    return table(["Key", "Option", "What it does", "Values"], rows);
  },

  async step(page, { command }) {
    const [name, number] = command.split(" ");
    const { steps } = await page.demos.describe(name);
    return `${code(`tools/run ${name} --step ${number}`)}\n\n> ${steps[Number(number) - 1].caption}`;
  },

  async source(_, { command, filter }) {
    const text = readFileSync(join(root, command), "utf8").replace(/^static const (Choice|Control)[^]*/m, "");
    const kept = text.match(new RegExp(`^.*(?:${filter.source}).*$`, "m"))?.[0].split("\n");
    if (!kept) throw new Error("no line matches");
    const indent = Math.min(...kept.filter(Boolean).map((line) => line.search(/\S/)));
    return fenced(command.endsWith(".c") ? "c" : "glsl", kept.map((line) => line.slice(indent)));
  },

  async output(page, { command, filter }) {
    const kept = (await lines(page, command)).filter((line) => filter.test(line));
    if (kept.length === 0) throw new Error("no line matches");
    return fenced("console", [`$ tools/run ${command}`, ...kept]);
  },

  async calls(page, { command, filter }) {
    const c = await lines(page, `${command} --calls`);
    const js = await lines(page, `${command} --calls --syntax js`);
    const kept = [...c.keys()].filter((i) => filter.test(c[i]) && !/VertexAttrib|GetUniformLocation/.test(c[i]));
    if (kept.length === 0) throw new Error("no call matches");
    const inC = kept.map((i) => c[i]);
    const inJs = kept.map((i) => js[i]);
    return `${fenced("c", inC)}\n\nIn WebGL:\n\n${fenced("js", inJs)}`;
  },
};

/** @type {Record<string, Generator>} */
const inlines = {
  async wrong(page, { command }) {
    const report = await page.demos.json(`${command} --report`);
    const percent = (100 * report.wrong_pixels) / report.pixels;
    return percent === 0 ? "0%" : percent < 0.05 ? "under 0.05%" : `${percent.toFixed(1)}%`;
  },

  async mean(page, { command }) {
    return `${Math.round(255 * (await page.demos.json(`${command} --report`)).mean_error)}/255`;
  },

  async pixel(page, { command }) {
    /** @type {{final: number[]}} */
    const { final } = await page.demos.json(command);
    return `(${final.map((channel) => channel.toFixed(2)).join(", ")})`;
  },
};

export const CODE = /^ *```[^]*?^ *```|`[^`]+`/gm;

// Code is matched first, so that a marker quoted in it is left alone.
const KINDS = Object.keys({ ...blocks, ...inlines }).join("|");
const MARKER = new RegExp(
  `${CODE.source}|(<!-- (${KINDS})((?: .*?)??) -->)(?:((?:(?!<!--)[^])*)<!-- /\\2 -->)?`,
  "gm",
);

/** @param {Page} page  @param {RegExpMatchArray} match */
async function generate(page, match) {
  const [whole, opening, kind, argument, old] = match;
  if (!opening) return whole;
  try {
    if (old === undefined) throw new Error(`no <!-- /${kind} --> follows`);
    const [command, pattern = ""] = argument.trim().split(" ~ ");
    const marker = { command, filter: new RegExp(pattern), old };
    if (kind in blocks)
      return `${opening}\n\n${await blocks[kind](page, marker)}\n\n<!-- /${kind} -->`;
    if (/\n *([-*] |\d+\. )?$/.test(match.input?.slice(0, match.index) ?? ""))
      throw new Error("at the start of a line it would turn the line into raw HTML");
    if (command.includes("--")) throw new Error("inside a line, write options as name=value");
    marker.command = command.replace(/ (\S+)=/g, " --$1 ");
    return `${opening}${await inlines[kind](page, marker)}<!-- /${kind} -->`;
  } catch (error) {
    page.complain(`${opening}: ${error instanceof Error ? error.message : error}`);
    return whole;
  }
}

/** The text with every generated part made afresh. @param {Page} page  @param {string} text */
export async function regenerate(page, text) {
  const parts = await Promise.all(Array.from(text.matchAll(MARKER), (m) => generate(page, m)));
  let next = 0;
  const fresh = text.replace(MARKER, () => parts[next++]);

  const lesson = demoNames.find((name) => page.path === join(root, `docs/lessons/${name}.md`));
  if (!lesson) return fresh;
  const { title } = await page.demos.describe(lesson);
  return fresh.replace(/^# .*/, () => `# ${lesson}: ${title}`);
}
