// Checks on what is written by hand: commands and links.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { CODE } from "./blocks.js";
import { demoNames } from "./demos.js";

// A name, then options up to the end of the line or the next thing that the shell would act on.
const COMMAND =
  /(?:tools\/run +|\bblendlab-(?=[\w-]+ +--))([a-z][\w-]*)(?![\w/.-])((?: +[^\s`|;&<>#)]+)*)(.*)/g;
const PLACEHOLDER = /\.\.\.|…|[[$]|[ =](N|X,Y|WxH|DEG|VALUE|OPTIONS?)( |$)/;

// --controls needs no GL. These do, or would write a file.
const DRAWING = / --(calls|report)\b| --(screenshot|probe|bench|expect)[ =]+\S+/g;

/** @param {import("./blocks.js").Page} page  @param {string} text */
export async function checkCommands(page, text) {
  const code = (text.match(CODE) ?? [])
    .map((piece) => piece.replace(piece.includes("```") ? /\\\n/g : /\n/g, " "))
    .join("\n");
  for (const [, name, options, rest] of code.matchAll(COMMAND)) {
    if (PLACEHOLDER.test(options) || rest.endsWith("# fails")) continue;
    if (!demoNames.includes(name) && name !== "frame") {
      page.complain(`there is no demo "${name}"`);
      continue;
    }
    const words = options.replace(DRAWING, "").match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    const unquoted = words.map((word) => word.replace(/^["']|["']$/g, ""));
    const { status, stderr } = await page.demos.run([name, ...unquoted, "--controls"]);
    // 1 is a missing file, and the docs may name files of the reader's own.
    if (status !== 0 && status !== 1) page.complain(`${name}${options}: ${stderr}`);
  }
}

/** @param {import("./blocks.js").Page} page  @param {string} text */
export function checkLinks(page, text) {
  const prose = text.replace(CODE, "");
  for (const [, target] of prose.matchAll(/(?:\]\(|\b(?:src|href)=")([^\s)"#]+)/g))
    if (!/^[a-z]+:/.test(target) && !existsSync(resolve(dirname(page.path), target)))
      page.complain(`the link to ${target} leads nowhere`);
}
