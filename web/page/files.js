// Files into the demo, and pictures out of it.
import { canvas, element } from "./program.js";

/** @typedef {import("./program.js").Program} Program */

let drops = 0;

/** @param {Program} program @param {Iterable<File>} files */
export async function openFiles(program, [...files]) {
  // A folder for each drop, so that no file replaces an earlier one of the same name.
  const folder = `/${++drops}`, { FS } = program.module;
  const limit = program.call("number", "web_max_file_megabytes");
  FS.mkdir(folder);
  for (const file of files)
    try {
      if (file.size > limit * 2 ** 20) throw new Error(`the file is over the limit of ${limit} MB`);
      FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      return void program.act("web_notify", `${file.name}: ${/** @type {Error} */ (error).message}`);
    }
  for (const file of files) program.call("void", "web_add_argument", `${folder}/${file.name}`);
  program.act("web_drop");
  if (canvas.dataset.demo !== "frame") return;
  scrollTo(0, 0); // to the new verdict
  element("panel").scrollTop = 0;
}

export const anyFileOpened = () => drops > 0;

/** @param {Program} program */
export function saveScreenshot(program) {
  if (!program.act("web_screenshot", "/screenshot.png")) return;
  const href = URL.createObjectURL(new Blob([program.module.FS.readFile("/screenshot.png")], { type: "image/png" }));
  Object.assign(document.createElement("a"), { href, download: `blendlab-${canvas.dataset.demo}.png` }).click();
  program.module.FS.unlink("/screenshot.png");
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Program} program */
export function listenToFiles(program) {
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.addEventListener("change", () => openFiles(program, picker.files ?? []).then(() => (picker.value = "")));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    const folder = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
    if (folder) program.act("web_notify", `${folder.name} is a folder. Open it, and drop the files that are in it.`);
    else if (event.dataTransfer?.files.length) openFiles(program, event.dataTransfer.files);
  });
}
