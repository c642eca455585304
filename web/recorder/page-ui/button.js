// The "Inspect" button of one canvas, and the note that it shows when there is no frame to inspect.
import { bestPlace } from "./placement.js";
import { canReload, reloadKeepingEveryFrame } from "./reload.js";
import { addShadow, make } from "./shadow.js";

const STYLE = `
  .inspect, .note { position: fixed; z-index: 2147483646; }
  .inspect { width: 72px; height: 28px; padding: 0; }
  .note { width: min(320px, 100vw - 16px); padding: 10px; border: 1px solid #7dbeff; border-radius: 6px;
    background: #14161b; overflow-wrap: anywhere; }
  .note p { margin: 0 0 8px; }
  .note button { margin: 4px 6px 0 0; }`;
const SIZE = { width: 72, height: 28 };
const NARROWEST_CANVAS = 32;
const GAP = 8;

/** Nothing tells of every change of a page's layout, so the button also looks from time to time. */
const LOOK_AGAIN_MS = 500;

/** A page that is drawing gives a frame sooner than this. */
const PATIENCE_MS = 700;

const PAGE_RESTS =
  "This page is not drawing now, and blendlab did not record its last frame. " +
  "Make the page draw once more: drag its scene, use one of its controls, or resize the window. " +
  "The inspector then opens.";

export class InspectButton {
  #root = addShadow(STYLE);
  #button = make("button", { className: "inspect", title: "blendlab explains this frame", hidden: true }, "Inspect");
  #note = make("div", { className: "note", role: "status", hidden: true });
  #visible = new DOMRectReadOnly();
  #isUsable = true;
  #alarm = 0;
  #canvas;

  /** @param {Element} canvas @param {() => void} onPress */
  constructor(canvas, onPress) {
    this.#canvas = canvas;
    this.#button.onclick = onPress;
    this.#root.append(this.#button, this.#note);

    // The observer knows how scrolling boxes cut the canvas off. It always reports once when it begins to observe.
    const observer = new IntersectionObserver((entries) => {
      this.#visible = entries[entries.length - 1].intersectionRect;
      this.#place();
    });
    function look() {
      observer.disconnect();
      observer.observe(canvas);
    }
    for (const type of ["scroll", "resize"]) window.addEventListener(type, look, { capture: true, passive: true });
    setInterval(look, LOOK_AGAIN_MS);
    look();
  }

  #place() {
    const visible = this.#visible;
    this.#button.hidden = !this.#isUsable || visible.width < NARROWEST_CANVAS || visible.height < SIZE.height;
    if (this.#button.hidden) return;
    if (!this.#root.host.isConnected) document.documentElement.append(this.#root.host);
    const { x, y, bottom } = bestPlace(visible, SIZE, this.#canvas, this.#root.host);
    Object.assign(this.#button.style, { left: `${x}px`, top: `${y}px` });
    if (this.#note.hidden) return;

    const { offsetWidth: width, offsetHeight: height } = this.#note;
    const left = Math.min(x, document.documentElement.clientWidth - width - GAP);
    const top = bottom + GAP + height < innerHeight ? bottom + GAP : y - GAP - height;
    Object.assign(this.#note.style, { left: `${Math.max(0, left)}px`, top: `${Math.max(0, top)}px` });
  }

  /** @param {string} label @param {boolean} isBusy */
  #setLabel(label, isBusy = false) {
    clearTimeout(this.#alarm);
    Object.assign(this.#button, { textContent: label, disabled: isBusy });
    this.#note.hidden = true;
  }

  /** @param {string} text @param {HTMLElement[]} more */
  #showNote(text, ...more) {
    const hide = make("button", { onclick: () => (this.#note.hidden = true) }, "Hide this note");
    this.#note.hidden = false;
    this.#note.replaceChildren(make("p", {}, text), ...more, hide);
    this.#place();
  }

  /** A lost context has nothing to inspect. @param {boolean} isUsable */
  setUsable(isUsable) {
    if (isUsable === this.#isUsable) return;
    this.#isUsable = isUsable;
    this.#place();
  }

  showReady() {
    this.#setLabel("Inspect");
  }

  showBusy() {
    this.#setLabel("Wait...", true);
  }

  showWaiting() {
    this.#setLabel("Cancel");
    const reload = [
      make("p", {}, "If nothing makes it draw, reload it with this button, and press Inspect again."),
      make("button", { onclick: reloadKeepingEveryFrame }, "Reload, and record every frame"),
    ];
    this.#alarm = window.setTimeout(() => this.#showNote(PAGE_RESTS, ...(canReload ? reload : [])), PATIENCE_MS);
  }

  /** @param {string} reason */
  showFailure(reason) {
    this.showReady();
    this.#showNote(`blendlab could not capture this frame: ${reason}`);
  }
}
