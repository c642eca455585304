// Captures a page's first frame as blendlab-inspect does, but in a page of Playwright's, which can then be questioned.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Tab } from "../driver/tab.js";
import { saveFrame } from "../driver/transfer.js";
import { Watch } from "../driver/watch.js";

export { addressOf } from "../driver/address.js";

const entry = fileURLToPath(new URL("../recorder/for-command.js", import.meta.url));
const recorder = execFileSync("esbuild", ["--bundle", "--log-level=error", entry], { encoding: "utf8" });

/**
 * @param {import("playwright-core").Page} page @param {string} address @param {string} file
 * @param {number} frame from 1; 0 for the first that draws once the page has loaded
 * @returns {Promise<number>} when the first draw was recorded, in milliseconds since 1970
 */
export async function capturePage(page, address, file, frame = 0) {
  const ignore = () => {};
  const wish = { frame, canvas: "" };
  const tab = new Tab(await page.context().newCDPSession(page), ignore);
  let start = NaN;
  tab.once("recording", () => (start = performance.timeOrigin + performance.now()));
  await tab.open(address, recorder, wish);
  const [largest] = await new Watch(tab, wish, ignore).firstFrames();
  await saveFrame(largest, file);
  return start;
}
