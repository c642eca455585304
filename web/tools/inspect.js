// tools/inspect's part for web pages. Usage: node inspect.js PAGE CAPTURE_FILE FRAME [compress]
import { addressOf, capturePage } from "./capture-page.js";
import { launchChromium } from "./chromium.js";
import { compressCapture } from "./compress-capture.js";

const [target, file, frame, compress] = process.argv.slice(2);
const browser = await launchChromium(["--allow-file-access-from-files"]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on("pageerror", (error) => console.error(`the page: ${error.message.slice(0, 300)}`));
  await capturePage(page, addressOf(target), file, Number(frame));
  await page.close();
  if (compress) await compressCapture(file);
} catch (error) {
  const cause = /** @type {Error} */ (error).message.split("\n")[0].replace(/^\w+\.\w+: (Error: )?/, "");
  console.error(`tools/inspect: ${target}: ${cause}`);
  process.exitCode = 1;
}
await browser.close();
