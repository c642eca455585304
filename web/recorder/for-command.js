// What tools/inspect puts into a page. It leaves a promise of the capture in window.blendlabCapture.
import { setWatching, watchWebgl } from "./watch.js";

/** After this long without a draw, that is the finding. */
const PATIENCE_MS = 8000;

const page = /** @type {any} */ (window);
page.blendlabCapture = new Promise((resolve, reject) => {
  /** @type {import("./frame.js").Frame | null} */
  let emptyFrame = null;
  let frames = 0;
  let alarm = 0;

  function giveUp() {
    if (frames > 0) reject(new Error(`the page stopped drawing after frame ${frames}`));
    else if (emptyFrame) resolve(emptyFrame);
    else reject(new Error("the page drew nothing with WebGL"));
  }
  function wait() {
    clearTimeout(alarm);
    alarm = window.setTimeout(giveUp, PATIENCE_MS);
  }

  window.addEventListener("load", wait);
  watchWebgl({
    wantsFrame: () => frames + 1 >= page.blendlabFrame,
    onFrame(gl, frame, drew) {
      if (!drew && !frame?.failure) return void (emptyFrame = frame);
      if (gl.canvas instanceof Element && !gl.canvas.isConnected && gl.canvas.width < 64) return; // a library's self-test
      wait();
      frames++;
      if (!frame) return;
      setWatching(false);
      resolve(frame);
    },
  });
}).then((frame) => frame.encode());
page.blendlabCapture.catch(() => {}); // the command asks for it later
