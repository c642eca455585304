// Turns what the user typed into an address.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A file may be followed by a query or a hash, and its own name may have ? and # in it. @param {string} target */
export function addressOf(target) {
  if (/^(https?:\/\/|file:)/i.test(target)) return target;
  const ends = [...target.matchAll(/[?#]|$/g)].map(({ index }) => index);
  const path = ends.map((end) => target.slice(0, end)).filter(isFile).at(-1);
  if (!path) throw new Error(`there is no file '${target}'`);
  return pathToFileURL(path).href + target.slice(path.length);
}
