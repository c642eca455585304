// A WebGL call as a capture keeps it, and the line of the user's code that made it.

/** Uniform locations by their names, and other objects by kind and number. @type {WeakMap<object, string>} */
export const objectNames = new WeakMap();
let objectCount = 0;

const LIBRARY = /node_modules|\/(jsm|addons)\/|unpkg|jsdelivr|cdnjs|esm\.sh|\.min\.js|\/(three|babylon|p5|pixi|regl|twgl|blendlab-inspect)(\.[a-z]+)*\.m?js/i;

/** @param {any} value @returns {string} */
function argumentText(value) {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (value === null || typeof value !== "object") return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = /** @type {unknown[]} */ (value);
    return list.length <= 12 ? `[${Array.from(list, argumentText).join(", ")}]` : "[...]";
  }
  if (!objectNames.has(value))
    objectNames.set(value, `${value.constructor?.name.replace(/^(WebGL|HTML)/, "").toLowerCase()}${++objectCount}`);
  return objectNames.get(value) ?? "";
}

/** @param {string} name @param {unknown[]} values */
export const callText = (name, values) => [name[0].toUpperCase() + name.slice(1), ...values.map(argumentText)].join("\t");

/** "main.js:12": the innermost caller that is not a library. */
export function callOrigin() {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 60;
  const callers = [...(new Error().stack ?? "").matchAll(/((?:https?|file|blob):\S*?):(\d+):\d+\)?$/gm)];
  Error.stackTraceLimit = limit;
  const [, address, line] = callers.find((caller) => !LIBRARY.test(caller[1])) ?? callers.at(-1) ?? [];
  if (!address) return "";
  const file = address.replace(/[?#].*/, "").split("/").pop() || "index.html";
  return `${new URLSearchParams(`name=${file}`).get("name")}:${line}`;
}
