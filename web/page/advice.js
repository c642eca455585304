// The parts of a report that help the reader to act: code to copy, and links to read on.
import { make } from "./controls.js";
import { siteAddress } from "./addresses.js";

/** @typedef {import("./panel.js").Item} Item */
/** @typedef {import("./panel.js").Part} Part */

const COPY_LABEL = "Copy the code";

/** A page that is not secure has no clipboard, but may copy its selection. @param {HTMLElement} code */
async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(code);
    return document.execCommand("copy");
  }
}

/** Each line is an element, so that a long one can go on further in. @param {string} line */
const codeLine = (line) => make("span", { className: /^\s*\/[/*]/.test(line) ? "comment" : "" }, line);

/** @returns {Part} */
export function codeBlock() {
  const code = make("pre", { translate: false });
  const button = make("button", {}, COPY_LABEL);
  const outcome = make("small", { role: "status" });
  button.onclick = async () => {
    outcome.textContent = (await copy(code)) ? "The code is copied." : "The code is selected. Please copy it yourself.";
  };
  /** @param {Item} item */
  function update({ text }) {
    if (code.textContent === text) return;
    code.replaceChildren(...text.split(/(?<=\n)/).map(codeLine));
    outcome.textContent = "";
  }
  return { node: make("div", {}, code, button, outcome), update };
}

/** The overlay has no site to link to. It carries each symptom's text, and names the lesson. @param {string} path */
function readingWithoutSite(path) {
  const [file, anchor] = path.split("#");
  const symptom = document.getElementById(`symptom-${anchor}`);
  if (symptom instanceof HTMLTemplateElement) return symptom.content.cloneNode(true);
  return `The lesson "${nameOf(file)}" on blendlab's site explains more.`;
}

/** "sorted" for "docs/lessons/sorted.md". @param {string} file */
const nameOf = (file) => file.replace(/.*\/|\.md$/g, "");

/** It opens in a new tab, as leaving this page would lose the capture. @param {Item} item */
function linkToSite({ text, detail }) {
  const label = detail.includes("#") ? "Read about this symptom" : `${text}: ${nameOf(detail)}`;
  return make("a", { href: siteAddress(detail), target: "_blank" }, label);
}

/** @returns {Part} */
export function reading() {
  const node = make("div");
  /** @param {Item} item */
  function update(item) {
    if (node.dataset.path === item.detail) return;
    node.dataset.path = item.detail;
    const hasSite = !document.documentElement.matches(".overlay");
    node.replaceChildren(hasSite ? linkToSite(item) : readingWithoutSite(item.detail));
  }
  return { node, update };
}
