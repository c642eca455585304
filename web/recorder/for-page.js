// blendlab-inspect.js: puts a button on each WebGL canvas of the page that loads it.
import { showCapture } from "./overlay.js";
import { setWatching, watchWebgl } from "./watch.js";

/** A page may draw only once, or once more when its textures come. So its first frames are kept unasked. */
const FRAMES_KEPT_UNASKED = 3;
const LABEL = "Inspect";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {{ button: HTMLButtonElement, frames: number, kept: Frame | null, asked: boolean }} Watched */
/** @type {Map<import("./context.js").GL, Watched>} */
const contexts = new Map();

/** @param {Watched} watched */
const wants = ({ asked, frames }) => asked || frames <= FRAMES_KEPT_UNASKED;

function update() {
  const live = [...contexts].filter(([gl, watched]) => !gl.isContextLost() && (watched.frames > 0 || isOnPage(gl)));
  setWatching(live.some(([, watched]) => wants(watched)));
}

/** @param {import("./context.js").GL} gl */
const isOnPage = (gl) => /** @type {Element} */ (gl.canvas).isConnected;

/** @param {Watched} watched */
function show(watched) {
  watched.asked = false;
  watched.button.textContent = LABEL;
  if (watched.kept) showCapture(watched.kept);
  if (!wants(watched)) watched.kept = null;
}

function placeButtons() {
  for (const [gl, { button }] of contexts) {
    const box = /** @type {Element} */ (gl.canvas).getBoundingClientRect();
    button.hidden = box.width < 32;
    button.style.left = `${box.left + scrollX + 8}px`;
    button.style.top = `${box.top + scrollY + 8}px`;
  }
}

/** @param {import("./context.js").GL} gl */
function onContext(gl) {
  if (contexts.has(gl) || !(gl.canvas instanceof Element)) return;
  const button = document.createElement("button");
  Object.assign(button, { textContent: LABEL, title: "blendlab: explain this frame" });
  button.style.cssText = `position: absolute; z-index: 2147483646; padding: 6px 12px; border: 1px solid #7dbeff;
    border-radius: 6px; background: #14161b; color: #e8eaf0; font: 14px system-ui, sans-serif; cursor: pointer`;
  /** @type {Watched} */
  const watched = { button, frames: 0, kept: null, asked: false };
  button.addEventListener("click", () => {
    if (watched.kept) return show(watched);
    watched.asked = true;
    button.textContent = "Waiting for the next frame...";
    update();
  });
  contexts.set(gl, watched);
  document.documentElement.append(button);
  setWatching(true);
  placeButtons();
}

watchWebgl({
  onContext,
  wantsFrame(gl) {
    onContext(gl);
    const watched = contexts.get(gl);
    return watched !== undefined && (watched.asked || watched.frames < FRAMES_KEPT_UNASKED);
  },
  onFrame(gl, frame, drew) {
    const watched = contexts.get(gl);
    if (watched) {
      watched.frames += drew ? 1 : 0.1;
      watched.kept = frame;
      if (watched.asked && frame) show(watched);
    }
    placeButtons();
    update();
  },
});
setInterval(placeButtons, 500);
