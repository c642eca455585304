// Asks a demo's script for its `--controls --json`, which needs no page and no GL.
import { readFileSync } from "node:fs";

/**
 * @typedef {{ name: string, kind: string, key: string | null, help: string, default: string, range: string }} Control
 * @typedef {{ demo: string, title: string, animated: boolean, controls: Control[], shared_controls: Control[],
 *             steps: { caption: string, settings: string }[] }} Description
 */

/** In teaching order. @param {string} cmakeLists */
export const demosIn = (cmakeLists) =>
  Array.from(readFileSync(cmakeLists, "utf8").matchAll(/^add_demo\(([\w-]+)/gm), (match) => match[1]);

/** @param {string} script  @returns {Promise<Description>} */
export async function describe(script) {
  let printed = "";
  const load = new Function("window", "document", `${readFileSync(script, "utf8")}; return loadDemo;`)({}, {});
  const program = await load({ print: (/** @type {string} */ line) => (printed += line) });
  for (const argument of ["blendlab", "--controls", "--json"]) program.ccall("web_add_argument", null, ["string"], [argument]);
  const failure = program.ccall("web_configure", "string", [], []);
  if (failure) throw new Error(`${script}: ${failure}`);
  return JSON.parse(printed);
}
