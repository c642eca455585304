// Runs the demos: two at a time, and each distinct command once.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { demosIn } from "../../site/describe.js";

/**
 * @typedef {import("../../site/describe.js").Control} Control
 * @typedef {import("../../site/describe.js").Description} Description
 * @typedef {{status: number, stdout: string, stderr: string}} Result
 */

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const demoNames = demosIn(join(root, "CMakeLists.txt"));

// The committed figures are the software rasteriser's, whatever GPU this machine has.
const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" };

export class Demos {
  /** @type {Map<string, Promise<Result>>} */
  #results = new Map();
  /** @type {Promise<unknown>[]} the last job in each of two queues */
  #queues = [Promise.resolve(), Promise.resolve()];

  /** @param {string} bin  @param {string} scratch the folder they run in */
  constructor(bin, scratch) {
    this.bin = bin;
    this.scratch = scratch;
  }

  /** @param {string[]} words a demo's name and its options */
  run(words) {
    const key = words.join("\0");
    let result = this.#results.get(key);
    if (!result) {
      const queue = this.#results.size % this.#queues.length;
      result = this.#queues[queue].then(() => this.#execute(words));
      this.#queues[queue] = result;
      this.#results.set(key, result);
    }
    return result;
  }

  /** What a command prints. It must succeed. @param {string} command */
  async output(command) {
    const { status, stdout, stderr } = await this.run(command.split(/\s+/));
    if (status !== 0) throw new Error(stderr);
    return stdout.trimEnd();
  }

  /** @param {string} command */
  async json(command) {
    return JSON.parse(await this.output(`${command} --json`));
  }

  /** @param {string} name  @returns {Promise<Description>} */
  describe(name) {
    return this.json(`${name} --controls`);
  }

  /** @param {string[]} words  @returns {Promise<Result>} */
  #execute([name, ...options]) {
    const settings = { cwd: this.scratch, env, timeout: 60_000 };
    return new Promise((resolve) => {
      execFile(join(this.bin, `blendlab-${name}`), options, settings, (error, stdout, stderr) => {
        const status = !error ? 0 : typeof error.code === "number" ? error.code : -1;
        resolve({ status, stdout, stderr: stderr.trim() || (error?.message ?? "") });
      });
    });
  }
}
