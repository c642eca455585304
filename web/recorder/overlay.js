// Shows a capture over the page, in a copy of the site's frame viewer that the build puts in here.

/** @type {string} */
const viewerPage = /** @type {any} */ (globalThis).BLENDLAB_VIEWER_PAGE;

/** @param {import("./frame.js").Frame} frame */
export async function showCapture(frame) {
  if (frame.failure) return alert(`blendlab: ${frame.failure}`);
  const file = await frame.encode();
  const address = URL.createObjectURL(new Blob([file]));
  const dialog = document.createElement("dialog");
  dialog.style.cssText = `width: 96vw; height: 94vh; max-width: none; max-height: none; padding: 0; overflow: hidden;
    border: 1px solid #343844; background: #14161b; font: 15px system-ui, sans-serif; text-align: right`;
  const save = Object.assign(document.createElement("a"), { textContent: "Save the capture", href: address, download: "frame.blendcap" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close", onclick: () => dialog.close() });
  const viewer = Object.assign(document.createElement("iframe"), { title: "blendlab", srcdoc: viewerPage, capture: file });
  save.style.color = "#7dbeff";
  close.style.cssText = "height: 28px; margin: 6px 12px; font: inherit";
  viewer.style.cssText = "display: block; width: 100%; height: calc(100% - 40px); border: 0";
  viewer.addEventListener("load", () => viewer.focus());
  dialog.addEventListener("close", () => (dialog.remove(), URL.revokeObjectURL(address)));
  dialog.append(save, close, viewer);
  document.documentElement.append(dialog);
  dialog.showModal();
}
