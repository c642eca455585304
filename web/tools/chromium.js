// Chromium for the tests and the benchmarks.
import { chromium } from "playwright-core";
import { findBrowser, GL_FLAGS } from "../driver/find-browser.js";

export const chromiumPath = findBrowser();

/** @param {string[]} more */
export const launchChromium = (more = []) =>
  chromium.launch({ executablePath: chromiumPath, args: [...GL_FLAGS, ...more] });
