// blendlab-inspect.js: puts a button on each WebGL canvas of the page that loads it.
import { InspectButton } from "./page-ui/button.js";
import { FrameKeeper } from "./page-ui/frame-keeper.js";
import { showCapture } from "./overlay.js";
import { setWatching, watchWebgl } from "./watch.js";

/** @typedef {import("./context.js").GL} GL */
/** @typedef {{ canvas: Element, button: InspectButton, keeper: FrameKeeper }} Watched */

/** @type {Map<GL, Watched>} */
const contexts = new Map();

/** While no canvas needs watching, the page calls WebGL directly. */
function updateWatching() {
  for (const [gl, { button }] of contexts) button.setUsable(!gl.isContextLost());
  // Libraries try out a context on a canvas that they never show.
  const isInUse = (/** @type {Watched} */ { canvas, keeper }) => keeper.hasDrawn || canvas.isConnected;
  const live = [...contexts].filter(([gl, watched]) => !gl.isContextLost() && isInUse(watched));
  setWatching(live.some(([, { keeper }]) => keeper.needsWatching));
}

/** @param {Watched} watched @param {import("./frame.js").Frame} frame */
async function show({ button, keeper }, frame) {
  keeper.isAsked = false;
  button.showBusy();
  try {
    showCapture(await frame.capture());
    button.showReady();
  } catch (error) {
    button.showFailure(/** @type {Error} */ (error).message);
  }
}

/** A second press gives up waiting. @param {Watched} watched */
function onPress(watched) {
  const { button, keeper } = watched;
  if (keeper.latest) return void show(watched, keeper.latest);
  keeper.isAsked = !keeper.isAsked;
  if (keeper.isAsked) button.showWaiting();
  else button.showReady();
  updateWatching();
}

/** @param {GL} gl */
function onContext(gl) {
  const { canvas } = gl;
  if (contexts.has(gl) || !(canvas instanceof Element)) return;
  /** @type {Watched} */
  const watched = { canvas, keeper: new FrameKeeper(), button: new InspectButton(canvas, () => onPress(watched)) };
  contexts.set(gl, watched);
  for (const type of ["webglcontextlost", "webglcontextrestored"])
    canvas.addEventListener(type, () => watched.button.setUsable(!gl.isContextLost()));
  setWatching(true);
}

watchWebgl({
  onContext,
  wantsFrame(gl) {
    onContext(gl);
    return contexts.get(gl)?.keeper.beginFrame() ?? false;
  },
  onFrame(gl, frame, drew) {
    const watched = contexts.get(gl);
    watched?.keeper.endFrame(frame, drew);
    if (watched?.keeper.isAsked && watched.keeper.latest) show(watched, watched.keeper.latest);
    updateWatching();
  },
});
