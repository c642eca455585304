// Finds Chromium, or a browser that is built on it.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** With these it draws with the same GL driver as the native programs. */
export const GL_FLAGS = [...(process.platform === "linux" ? ["--use-angle=gl-egl"] : []), "--ignore-gpu-blocklist"];

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string} name */
const placesOf = (name) =>
  name.includes("/") ? [name] : (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

export function findBrowser() {
  const chosen = process.env.CHROMIUM;
  const path = (chosen ? [chosen] : NAMES).flatMap(placesOf).find(isProgram);
  if (path) return path;
  if (chosen) throw new Error(`CHROMIUM is '${chosen}', and there is no such program`);
  throw new Error("inspecting a page needs Chromium or Chrome; install one (Debian: chromium), or name it in CHROMIUM");
}
