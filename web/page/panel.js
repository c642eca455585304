// The panel as HTML, from the same items that the native window paints (lab/panel/items.h).
import { codeBlock, reading } from "./advice.js";
import { controlRow, make } from "./controls.js";
import { element } from "./program.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {{ kind: string, style: string, text: string, detail: string, color: string, key: string, draw: number, control?: Control,
 *             isOn: boolean, sets?: string,
 *             pixels: number, width: number, height: number, labels?: { x: number, y: number, text: string, rejected: boolean }[] }} Item
 * @typedef {{ node: HTMLElement, update(item: Item): void }} Part
 */

/** Changes only what differs, so that the focus and a selection stay. @param {HTMLElement} parent @param {HTMLElement[]} children */
function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(/** @type {HTMLElement} */ (old))) old.remove();
  children.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));
}

/** @param {HTMLElement} node @param {string} text */
function setText(node, text) {
  if (node.dataset.text !== text) node.textContent = node.dataset.text = text; // a translation stays too
}

/** A page has the controls first, before what changes its height. */
const FIRST = ["top", "probe", "step", "controls"];
const placeOf = (/** @type {string} */ section) => (FIRST.includes(section) ? FIRST.indexOf(section) : FIRST.length);

export const ROOM_UNDER_PICTURE = matchMedia("(min-width: 1200px) and (min-height: 640px)");

export class Panel {
  /** @type {Map<string, Part>} */ #parts = new Map();

  /** @param {import("./program.js").Program} program @param {(control: Control) => void} onUse @param {(key: string) => void} press */
  constructor(program, onUse, press) {
    this.program = program;
    this.onUse = onUse;
    this.press = press;
  }

  /** @param {Item} first @returns {Part} */
  #picture(first) {
    const picture = make("canvas", { width: first.width, height: first.height });
    const labels = make("div", { translate: false });
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", first.text || "The pixels around the inspected one");
    const update = (/** @type {Item} */ { pixels, width, height, labels: list = [] }) => {
      const bytes = new Uint8ClampedArray(this.program.module.HEAPU8.subarray(pixels, pixels + 4 * width * height));
      picture.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
      labels.replaceChildren(...list.map(({ x, y, text, rejected }) =>
        make("b", { className: rejected ? "rejected" : "", style: `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%` }, text)));
    };
    return { node: make("div", {}, picture, labels), update };
  }

  /** @param {Item} first @returns {Part} */
  #make(first) {
    const { kind, control } = first;
    if (control) return controlRow(control, this.program, this.onUse);
    if (kind === "code") return codeBlock();
    if (kind === "link") return reading();
    if (first.pixels) return this.#picture(first);
    const words = make("span"), aside = make(kind === "key-help" ? "span" : "i");
    const tag = first.key || first.draw || first.sets ? "button" : kind === "section" ? "h2" : "p";
    const node = make(tag, {}, ...(kind === "key-help" ? [words, aside] : [aside, words]));
    node.translate = kind !== "call" && kind !== "title" && !/^(result|alpha) =|^\(/.test(first.text);
    const update = (/** @type {Item} */ item) => {
      setText(words, item.text);
      if (kind === "key-help") setText(aside, item.detail);
      aside.style.cssText = `--color: ${item.color}; --opaque: ${item.color.slice(0, 7)}`;
      if (item.key) node.onclick = () => this.press(item.key);
      if (item.sets) node.onclick = () => this.program.act("web_set", item.sets ?? "", item.detail);
      if (kind === "action" || kind === "option") node.ariaPressed = String(item.isOn);
      if (item.draw) node.onclick = () => this.program.act("web_set", "draws", String(item.draw));
    };
    return { node, update };
  }

  /** @param {Item[]} items */
  show(items) {
    const held = document.querySelector("#panel .row:hover"), heldAt = held?.getBoundingClientRect().top;
    /** @type {Map<string, HTMLElement[]>} */
    const sections = new Map();
    let section = "top";
    for (const item of items) {
      if (item.kind === "section") section = item.detail;
      const children = sections.get(section) ?? [];
      sections.set(section, children);
      if (item.kind === "section" && !item.text) continue;
      const name = item.control?.name ?? `${section} ${children.length} ${item.kind} ${item.draw > 0}`;
      const part = this.#parts.get(name) ?? this.#make(item);
      this.#parts.set(name, part);
      part.node.className = `${item.kind} ${item.style}`;
      part.update(item);
      children.push(part.node);
    }
    const isCapture = sections.has("verdict"); // its order is right as it comes
    const inOrder = isCapture ? [...sections] : [...sections].sort(([a], [b]) => placeOf(a) - placeOf(b));
    const nodes = inOrder.map(([name, children]) => {
      const node = document.getElementById(`panel-${name}`) ?? make("div", { id: `panel-${name}` });
      setChildren(node, children);
      return node;
    });
    const under = ROOM_UNDER_PICTURE.matches && !document.documentElement.matches(".embedded, .presenting, .examining");
    const isCode = (/** @type {HTMLElement} */ node) => under && /-(formula|calls)$/.test(node.id);
    setChildren(element("panel"), nodes.filter((node) => !isCode(node)));
    setChildren(element("code"), nodes.filter(isCode));

    // Nothing may move under the pointer.
    if (held?.isConnected && heldAt !== undefined) element("panel").scrollTop += held.getBoundingClientRect().top - heldAt;
  }
}
