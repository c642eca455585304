// A page of docs/ as the site has it: commands become links, and what needs a checkout is left out.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { siteAddress } from "../page/addresses.js";
import { escape } from "./pages.js";

/** @param {string} demo @param {string[]} pairs @param {string} html */
const tryLink = (demo, pairs, html, attributes = "") =>
  `<a class="try" href="${demo}.html?${escape(pairs.join("&").replaceAll(" ", "+"))}"${attributes}>${html}</a>`;

/** @param {string} demo @param {string} options @param {string} home the demo on this page, if any */
function commandLink(demo, options, home) {
  const pairs = [...options.matchAll(/ --([\w-]+)(?: (?!--)(?:&quot;(.*?)&quot;|(\S+)))?/g)].map(([, name, quoted, value]) =>
    name === "report" ? "measure=on&play=off" : `${name}=${quoted ?? value ?? "on"}${name === "probe" ? "&play=off" : ""}`,
  );
  const words = options.replaceAll(/ --/g, ", ").replace(/, report/, "").replace("probe", "pixel").slice(2);
  return tryLink(demo, pairs, `▸ <span translate="no">${[demo === home && words ? "" : demo, words].filter(Boolean).join(": ")}</span>`);
}

/** A figure links to the state in which the demo shows it. @param {string} kind @param {string} command @param {string} figure */
function figureLink(kind, command, figure) {
  const [demo, ...pairs] = command.split(" ");
  return tryLink(demo, [...pairs, ...(kind === "wrong" ? ["measure=on"] : []), "play=off"], figure, ` data-figure="${kind}"`);
}

/** @param {string} path @param {string} home */
export function renderMarkdown(path, home = "") {
  const input = readFileSync(path, "utf8").replace(/<!-- native -->[^]*?<!-- \/native -->/g, "");
  return execFileSync("cmark-gfm", ["--unsafe", "--extension", "table"], { input, encoding: "utf8" })
    .replace(/<a href="([^"]*)">(.*?)<\/a>/gs, (_, target, text) => (siteAddress(target) ? `<a href="${siteAddress(target)}">${text}</a>` : text))
    .replace(/<img src="([^"]*)"/g, (_, target) => `<img src="${siteAddress(target)}"`)
    .replace(/<h2>(.*?)<\/h2>/g, (_, text) => `<h2 id="${text.toLowerCase().replace(/[^\w ]/g, "").replaceAll(" ", "-")}">${text}</h2>`)
    .replace(/<!-- (wrong|pixel) (.*?) -->(.*?)<!-- \/\1 -->/g, (_, kind, command, figure) => figureLink(kind, command, figure))
    .replace(/<pre><code class="language-console">\$ tools\/run (\S+)(.*)\n/g, (_, demo, options) => `<p>${commandLink(demo, options, home)}</p><pre><code>`)
    .replace(/<code>tools\/run\s([a-z-]+)([^<]*)<\/code>/g, (_, demo, options) => commandLink(demo, options.replaceAll("\n", " "), home))
    .replace(/(<code class="language-(?:c|glsl)">)([^<]*)/g, (_, tag, code) => tag + code.replace(/.*\n/g, "<span>$&</span>"))
    .replaceAll("<code>blendlab-inspect.js</code>", '<a href="blendlab-inspect.js" download>blendlab-inspect.js</a>')
    .replaceAll("<code>frame.html</code>", '<a href="frame.html">frame.html</a>')
    .replaceAll("<code", '<code translate="no"');
}
