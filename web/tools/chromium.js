// Chromium for the tests and the benchmarks, drawing with the same GL driver as the native programs.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export const chromiumPath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

/** @param {string[]} more */
export const launchChromium = (more = []) =>
  chromium.launch({ executablePath: chromiumPath, args: ["--use-angle=gl-egl", "--ignore-gpu-blocklist", ...more] });
