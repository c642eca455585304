// Shows a capture over the page, in a copy of the site's frame viewer that the build puts in here.
import { compressedFile, joinBytes, plainFile } from "./capture-file.js";
import { addShadow, make } from "./page-ui/shadow.js";

/** @typedef {import("./capture.js").Capture} Capture */

const STYLE = `
  dialog { display: flex; flex-direction: column; width: calc(100% - 24px); height: calc(100% - 24px); max-width: none;
    max-height: none; padding: 0; border: 1px solid #7dbeff; border-radius: 8px; background: #14161b; }
  dialog::backdrop { background: #0009; }
  .bar { display: flex; gap: 8px; align-items: center; padding: 4px 10px; }
  b { margin-right: auto; font-weight: 700; }
  p { margin: 16px; }
  iframe { flex: 1; min-height: 0; border: 0; }
  @media (max-width: 699px) { dialog { width: 100%; height: 100%; border: 0; border-radius: 0; } }
  @media (pointer: coarse) { button { min-height: 44px; } }`;

const VIEWER_IS_BLOCKED =
  "This page's content security policy does not let the viewer run here. " +
  "Save the capture, and drop the file on frame.html, on blendlab's site.";

/** Compressing takes a while, so it waits for a click. @param {Capture} capture */
function saveButton(capture) {
  const label = "Save the capture";
  const button = make("button", {}, label);
  button.onclick = async () => {
    Object.assign(button, { textContent: "Compressing...", disabled: true });
    const href = URL.createObjectURL(await compressedFile(capture));
    make("a", { href, download: "frame.blendcap" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    Object.assign(button, { textContent: label, disabled: false });
  };
  return button;
}

/** The viewer finds `capture` and `closeOverlay` on its frame. @param {Capture} capture @param {() => void} close */
function viewerFrame(capture, close) {
  const viewer = make("iframe", {
    title: "blendlab",
    srcdoc: /** @type {any} */ (globalThis).blendlabInspect.viewerPage,
    capture: joinBytes([...plainFile(capture)].flat()),
    closeOverlay: close,
  });
  viewer.onload = () => {
    if (viewer.contentWindow && "loadDemo" in viewer.contentWindow) viewer.focus();
    else viewer.replaceWith(make("p", {}, VIEWER_IS_BLOCKED));
  };
  return viewer;
}

/** @param {Capture} capture */
export function showCapture(capture) {
  const dialog = make("dialog", { ariaLabel: "blendlab" });
  const close = () => dialog.close();
  const closeButton = make("button", { onclick: close, autofocus: true }, "Close (Esc)");
  const bar = make("div", { className: "bar" }, make("b", {}, "blendlab"), saveButton(capture), closeButton);
  dialog.append(bar, viewerFrame(capture, close));

  const root = addShadow(STYLE);
  dialog.onclose = () => root.host.remove();
  root.append(dialog);
  document.exitPointerLock?.();
  dialog.showModal();
}
