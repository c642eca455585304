// The lines of the user's own code that led to a call.

const LIBRARY_FOLDER = /node_modules|\/(jsm|addons)\/|unpkg|jsdelivr|cdnjs|esm\.sh/;
const LIBRARY_FILE = /(\.min|\/(three|babylon|p5|pixi|regl|twgl|twgl-full|blendlab-inspect)(\.[a-z]+)*)\.m?js$/i;

/** The recorder that tools/inspect puts into a page has no address, so its own lines do not match this. */
const PLACE = /((?:https?|file|blob):\S*?):(\d+):(\d+)\)?$/gm;

const STACK_DEPTH = 60;

/** Browsers write a stack out only when it is read, so taking one is cheap. */
export function takeStack() {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = STACK_DEPTH;
  const holder = new Error();
  Error.stackTraceLimit = limit;
  return holder;
}

/** @param {string} path */
function fileName(path) {
  const name = path.split("/").pop() || "index.html";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** @typedef {{ address: string, line: number, column: number }} Place */

/** @param {Error} holder of a stack @returns {Place[]} */
const placesIn = (holder) =>
  Array.from(String(holder.stack).matchAll(PLACE), ([, address, line, column]) => ({
    address,
    line: Number(line),
    column: Number(column),
  }));

/** @param {Place} a @param {Place} b */
const comesBefore = (a, b) => a.address === b.address && (a.line - b.line || a.column - b.column) < 0;

/** Where blendlab-inspect.js begins and ends, which may be inside the user's own bundle. @type {Place[] | undefined} */
let ownEnds;

/** @param {Place} place */
function isOwnCode(place) {
  const marks = /** @type {any} */ (globalThis).blendlabInspect;
  if (!marks?.end) return false;
  const [start, end] = (ownEnds ??= [placesIn(marks.start)[0], placesIn(marks.end)[0]]);
  return Boolean(start && end) && comesBefore(start, place) && comesBefore(place, end);
}

/** Lines such as "main.js:12", the innermost first. @param {Error} holder of the stack @param {number} most */
export function callersIn(holder, most) {
  const callers = [];
  for (const { address, line } of placesIn(holder).filter((place) => !isOwnCode(place))) {
    const path = address.replace(/[?#].*/, "");
    if (!LIBRARY_FOLDER.test(path) && !LIBRARY_FILE.test(path)) callers.push(`${fileName(path)}:${line}`);
  }
  return callers.slice(0, most);
}
