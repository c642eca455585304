// Timing the native programs and their floors.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const build = "build/bench";
export const now = () => performance.timeOrigin + performance.now();

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @param {string} command @param {NodeJS.ProcessEnv} [env] */
export function run(command, env) {
  const [program, ...words] = command.split(" ");
  return execFileSync(program, words, { encoding: "utf8", env: { ...process.env, ...env } });
}

/** @param {string} call a demo's name and its options */
export const demo = (call) => `${build}/bin/blendlab-${call}`;

/** The last line of JSON that a demo prints, at 1280x720 unless the call says otherwise. @param {string} call */
export function ask(call) {
  return JSON.parse(run(demo(call.replace(/^\S+/, "$& --json --size 1280x720"))).trim().split("\n").at(-1) ?? "");
}

/** @param {string} text of /proc/PID/smaps_rollup @param {string} field */
export const mebibytes = (text, field) => Number(text.match(new RegExp(`^${field}: +(\\d+)`, "m"))?.[1] ?? 0) / 1024;

/** Runs a GLFW program for some frames. @param {string} command @param {number} frames */
export function inWindow(command, frames) {
  const start = now();
  const output = run(command, { LD_PRELOAD: resolve(`${build}/tools/bench-lib/libbench-swap-timer.so`), BENCH_FRAMES: `${frames}` });
  const swaps = [...output.matchAll(/^swap (.*)/gm)].map((match) => Number(match[1]));
  return {
    launch: swaps[0] - start,
    frame: median(swaps.slice(1).map((time, i) => time - swaps[i])),
    resident: mebibytes(output, "Rss"),
  };
}

/** A whole process's milliseconds and peak memory. @param {string[]} words */
export function wholeProcess(words) {
  const start = now();
  const { stderr, status } = spawnSync("time", ["-f", "%M", ...words], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return { time: now() - start, memory: Number(stderr.trim().split(/\s/).at(-1)) / 1024 };
}

/** The percentage of a core that a window uses once it is up. @param {string} command */
export async function idleShare(command) {
  const [program, ...words] = command.split(" ");
  const child = spawn(program, words);
  const ticks = () => readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15).reduce((a, b) => a + Number(b), 0);
  await sleep(1000);
  const before = ticks();
  await sleep(4000);
  const used = ticks() - before;
  child.kill();
  return used / 4; // a tick is a hundredth of a second
}

/**
 * Takes turns between the contenders, so that a busy moment hits them alike, and returns their medians.
 * @param {number} rounds @param {...(() => number | Promise<number>)} contenders
 */
export async function race(rounds, ...contenders) {
  const results = contenders.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++)
    for (const [i, contender] of contenders.entries()) results[i].push(await contender());
  return results.map(median);
}
