// Holds the direction of includes; docs/architecture.md has the picture. Usage: includes.js [ROOT]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

process.chdir(process.argv[2] ?? ".");

/** A file may include from its own folder, and from those on earlier lines. */
const LEVELS = [
  ["common/load"],
  ["common"],
  ["inspector/capture"],
  ["inspector/file", "inspector/simulate", "inspector/record"],
  ["inspector/rules"],
  ["inspector/fixes"],
  ["inspector/explain"],
  ["lab/frame", "lab/system"],
  ["lab/import"],
  ["lab/state"],
  ["lab/render"],
  ["lab/viewer"],
  ["lab/panel"],
  ["lab/cli"],
  ["lab/platform"],
  ["lab/inspect"],
];

/** Libraries that only some places may know. @type {[RegExp, RegExp][]} */
const LIBRARIES = [
  [/^GLFW\//, /^(common\/window\.h|inspector\/record\/)/],
  [/^(EGL|emscripten)\//, /^lab\/platform\//],
  [/^stb_(truetype|image_write)/, /^(lab|inspector)\//],
  [/^glad\//, /^(?!common\/load\/(?!libraries))/],
];

/** @param {string} folder @returns {string[]} */
const sourcesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : /\.[ch]$/.test(path) ? [path] : [];
  });

/** common/extra is set apart for the reader, and counts as common. @param {string} path */
const folderOf = (path) => dirname(path).replace(/^common\/extra$/, "common");

/** @param {string} path */
const levelOf = (path) => LEVELS.findIndex((folders) => folders.includes(folderOf(path)));

/** A header and its source count as one. @param {string} path */
const unitOf = (path) => path.replace(/\.\w+$/, "");

/** @param {string} from @param {string} to */
function mayInclude(from, to) {
  if (/^(demos|exercises)\//.test(from)) return to === "common/demo.h" || to.startsWith(from.split("/")[0]);
  if (from.startsWith("inspector/") && /^common\/(demo|run)\.h$/.test(to)) return false;
  return folderOf(from) === folderOf(to) || (levelOf(to) >= 0 && levelOf(to) < levelOf(from));
}

/** @type {string[]} */
const problems = [];
/** @type {Map<string, Set<string>>} */
const uses = new Map();
for (const path of ["common", "demos", "exercises", "inspector", "lab"].flatMap(sourcesIn))
  for (const [, quote, name] of readFileSync(path, "utf8").matchAll(/^\s*#\s*include\s*(["<])(.*?)[">]/gm)) {
    const target = [quote === '"' ? dirname(path) : ".", "common", "."].map((base) => join(base, name)).find(existsSync);
    if (target ? !mayInclude(path, target) : LIBRARIES.some(([library, users]) => library.test(name) && !users.test(path)))
      problems.push(`${path} may not include ${name}`);
    if (target && unitOf(target) !== unitOf(path))
      uses.set(unitOf(path), (uses.get(unitOf(path)) ?? new Set()).add(unitOf(target)));
  }

/** @type {Set<string>} */
const visited = new Set();
/** @param {string} unit @param {string[]} trail */
function findCycles(unit, trail) {
  if (trail.includes(unit)) problems.push(`these include each other: ${trail.slice(trail.indexOf(unit)).join(", ")}`);
  if (problems.length > 0 || visited.has(unit)) return;
  visited.add(unit);
  for (const next of uses.get(unit) ?? []) findCycles(next, [...trail, unit]);
}
for (const unit of uses.keys()) if (problems.length === 0) findCycles(unit, []);

for (const problem of problems) console.error(`tools/lint: ${problem}; see docs/architecture.md`);
process.exitCode = problems.length > 0 ? 1 : 0;
