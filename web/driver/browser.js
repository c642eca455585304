// Starts a browser with a profile of its own, and leaves neither behind.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DevTools } from "./devtools.js";
import { findBrowser, GL_FLAGS } from "./find-browser.js";

/** @typedef {{ width: number, height: number, isVisible: boolean, readsFiles: boolean }} BrowserOptions */

/** The browser asks the user nothing, and fetches only what the page does. */
const QUIET_FLAGS = [
  "--no-first-run",
  "--no-default-browser-check",
  "--password-store=basic",
  "--use-mock-keychain",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-component-extensions-with-background-pages",
  "--disable-default-apps",
  "--disable-extensions",
  "--disable-sync",
  "--disable-breakpad",
  "--disable-field-trial-config",
];

const UNWANTED_FEATURES = [
  "Translate",
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
];

const PAGE_FLAGS = [
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-gpu-watchdog", // Recording a frame may keep the GPU busy for long.
  "--disable-dev-shm-usage", // Containers give little of that.
  "--enable-unsafe-swiftshader", // This is the last resort where there is no GL driver.
  "--force-color-profile=srgb",
  "--autoplay-policy=no-user-gesture-required",
];

/** @param {BrowserOptions} options @param {string} profile */
function flagsFor({ width, height, isVisible, readsFiles }, profile) {
  const flags = [...GL_FLAGS, ...QUIET_FLAGS, ...PAGE_FLAGS, `--disable-features=${UNWANTED_FEATURES}`];
  flags.push("--remote-debugging-pipe", `--user-data-dir=${profile}`, `--window-size=${width},${height}`);
  if (!isVisible) flags.push("--headless", "--hide-scrollbars", "--mute-audio");
  if (readsFiles) flags.push("--allow-file-access-from-files");
  if (process.getuid?.() === 0) flags.push("--no-sandbox"); // It refuses to start as root otherwise.
  return [...flags, "--no-startup-window"];
}

/** @param {number | undefined} leader */
function killGroup(leader) {
  try {
    if (leader) process.kill(-leader, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** The browser lasts until this process exits. @param {BrowserOptions} options @param {(why: string) => void} onEnd */
function startBrowser(options, onEnd) {
  const path = findBrowser();
  const profile = mkdtempSync(join(tmpdir(), "blendlab-browser-"));
  const browser = spawn(path, flagsFor(options, profile), {
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    detached: true, // Its processes then make a group, which can be ended whole.
    env: { ...process.env, TMPDIR: profile },
  });
  process.on("exit", () => {
    killGroup(browser.pid);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 });
  });

  const [, , complaints, toBrowser, fromBrowser] = /** @type {any[]} */ (browser.stdio);
  let lastComplaint = "";
  createInterface(complaints).on("line", (line) => (lastComplaint = line.replace(/^\[.*?\] /, "") || lastComplaint));
  browser.on("error", (error) => onEnd(`${path} could not be started: ${error.message}`));
  browser.on("exit", (status) => onEnd(status === 0 ? "the browser was closed" : `${path} failed: ${lastComplaint}`));
  return new DevTools(toBrowser, fromBrowser);
}

/** Gives the session of an empty tab. @param {BrowserOptions} options @param {(why: string) => void} onEnd */
export async function openBrowser(options, onEnd) {
  const devtools = startBrowser(options, onEnd);
  const browser = devtools.session();
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  await browser.send("Browser.setDownloadBehavior", { behavior: "deny" });
  browser.on("Target.detachedFromTarget", () => onEnd("the page was closed"));

  const tab = devtools.session(sessionId);
  tab.on("Inspector.targetCrashed", () => onEnd("the page crashed, perhaps for lack of memory; try a smaller --size"));
  if (options.isVisible) return tab;
  const { width, height } = options;
  await tab.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
  tab.on("Page.javascriptDialogOpening", ({ defaultPrompt }) => {
    tab.send("Page.handleJavaScriptDialog", { accept: true, promptText: defaultPrompt }).catch(() => {});
  });
  return tab;
}
