// A WebGL call as a capture keeps it.

/** Uniform locations by their names, and other objects by kind and number. @type {WeakMap<object, string>} */
export const objectNames = new WeakMap();
let objectCount = 0;

const LONGEST_STRING = 40;
const LONGEST_LIST = 12;

/** @param {object} object */
function nameOf(object) {
  if (!objectNames.has(object)) {
    const kind = object.constructor?.name.replace(/^(WebGL|HTML)/, "").toLowerCase();
    objectNames.set(object, `${kind}${++objectCount}`);
  }
  return objectNames.get(object) ?? "";
}

/** @param {any} value @returns {string} */
function argumentText(value) {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  if (typeof value === "string")
    return JSON.stringify(value.length > LONGEST_STRING ? `${value.slice(0, LONGEST_STRING)}...` : value);
  if (value === null || typeof value !== "object") return String(value);
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return nameOf(value);
  const list = /** @type {unknown[]} */ (value);
  return list.length <= LONGEST_LIST ? `[${Array.from(list, argumentText).join(", ")}]` : "[...]";
}

/** @param {string} name @param {unknown[]} values */
export function callText(name, values) {
  return [name[0].toUpperCase() + name.slice(1), ...values.map(argumentText)].join("\t");
}
