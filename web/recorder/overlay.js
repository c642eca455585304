// Shows a capture over the page, in a copy of the site's frame viewer that the build puts in here.
import { compressedFile, joinBytes, plainFile } from "./capture-file.js";

/** @type {string} */
const viewerPage = /** @type {any} */ (globalThis).BLENDLAB_VIEWER_PAGE;

/** Compressing takes a while, so it waits for the first click. @param {import("./capture.js").Capture} capture */
function saveLink(capture) {
  const label = "Save the capture";
  const link = document.createElement("a");
  Object.assign(link, { textContent: label, href: "#", download: "frame.blendcap" });
  link.style.color = "#7dbeff";
  link.addEventListener("click", async (event) => {
    if (link.protocol === "blob:") return;
    event.preventDefault();
    if (link.textContent !== label) return;
    link.textContent = "Compressing...";
    link.href = URL.createObjectURL(await compressedFile(capture));
    link.textContent = label;
    link.click();
  });
  return link;
}

/** @param {import("./frame.js").Frame} frame */
export async function showCapture(frame) {
  if (frame.failure) return alert(`blendlab: ${frame.failure}`);
  const capture = await frame.capture();
  const dialog = document.createElement("dialog");
  dialog.style.cssText = `width: 96vw; height: 94vh; max-width: none; max-height: none; padding: 0; overflow: hidden;
    border: 1px solid #343844; background: #14161b; font: 15px system-ui, sans-serif; text-align: right`;

  const save = saveLink(capture);
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.style.cssText = "height: 28px; margin: 6px 12px; font: inherit";
  close.addEventListener("click", () => dialog.close());

  const viewer = document.createElement("iframe");
  const file = joinBytes([...plainFile(capture)].flat());
  Object.assign(viewer, { title: "blendlab", srcdoc: viewerPage, capture: file });
  viewer.style.cssText = "display: block; width: 100%; height: calc(100% - 40px); border: 0";
  viewer.addEventListener("load", () => viewer.focus());

  dialog.addEventListener("close", () => {
    dialog.remove();
    URL.revokeObjectURL(save.href);
  });
  dialog.append(save, close, viewer);
  document.documentElement.append(dialog);
  dialog.showModal();
}
