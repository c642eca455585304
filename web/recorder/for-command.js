// What tools/inspect puts into a page. window.blendlabDrawn settles once there is a frame, and
// window.blendlabCapture() then hands it over.
import { EVENT } from "./capture.js";
import { Handover } from "./handover.js";
import { setWatching, watchWebgl } from "./watch.js";

/** After this long without a draw, that is the finding. */
const PATIENCE_MS = 8000;

/** A first frame often lacks its textures. So one that follows an upload takes its place, a few times at most. */
const RETAKES = 6;
const MOMENT_MS = 60;
const WAIT_FOR_TEXTURE_MS = 2000;

const page = /** @type {any} */ (window);

/** @type {import("./frame.js").Frame} */
let kept;
let frames = 0;
let retakes = 0;
let outdated = false;
let hasPlaceholder = false;

page.blendlabDrawn = new Promise((resolve, reject) => {
  let alarm = 0;

  function giveUp() {
    if (frames > 0) reject(new Error(`the page stopped drawing after frame ${frames}`));
    else if (kept) resolve(null);
    else reject(new Error("the page drew nothing with WebGL"));
  }

  function wait() {
    clearTimeout(alarm);
    alarm = window.setTimeout(giveUp, PATIENCE_MS);
  }

  window.addEventListener("load", wait);
  watchWebgl({
    onUpload(values) {
      const [, , , width, height, ...rest] = values;
      const computed = values.some(ArrayBuffer.isView); // some pages do that in every frame
      outdated ||= retakes > 0 && retakes < RETAKES && (!computed || lacksTexture());
      const isOneColoredTexel = width === 1 && height === 1 && Boolean(rest.at(-1)?.some?.(Boolean));
      if (width) hasPlaceholder = isOneColoredTexel;
    },
    wantsFrame: () => (page.blendlabFrame ? frames + 1 === page.blendlabFrame : frames === 0 || outdated),
    onFrame(gl, frame, drew) {
      if (!drew && !frame?.failure) {
        if (frames === 0 && frame) kept = frame;
        return;
      }
      const isLibrarysSelfTest = gl.canvas instanceof Element && !gl.canvas.isConnected && gl.canvas.width < 64;
      if (isLibrarysSelfTest) return;
      if (frames > 0 && frame && !page.blendlabFrame && gl !== kept.gl) return;
      wait();
      frames++;
      if (!frame) return;
      frame.number = frames;
      kept = frame;
      outdated = false;
      retakes++;
      resolve(null);
    },
  });
});
page.blendlabDrawn.catch(() => {}); // the command asks for it later

function lacksTexture() {
  const events = kept.passes.list.flatMap((pass) => pass.events);
  return hasPlaceholder || events.some(({ traits }) => traits & EVENT.textureIsMissing);
}

page.blendlabCapture = async () => {
  const end = performance.now() + WAIT_FOR_TEXTURE_MS;
  let seen = -1;
  while (!page.blendlabFrame && performance.now() < end && (seen !== retakes || outdated || lacksTexture())) {
    seen = retakes;
    await new Promise((resolve) => setTimeout(resolve, MOMENT_MS));
  }
  setWatching(false);
  return new Handover(await kept.capture(), kept.gl.canvas);
};
