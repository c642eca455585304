// page-driver.js: blendlab-inspect runs it as `node page-driver.js PAGE_OR_ADDRESS`, and it offers that page's frames.
import { once } from "node:events";
import recorder from "recorder-text";
import { addressOf } from "./address.js";
import { openBrowser } from "./browser.js";
import { Channel } from "./channel.js";
import { Progress } from "./progress.js";
import { Tab } from "./tab.js";
import { saveFrame } from "./transfer.js";
import { Watch } from "./watch.js";

const { env } = process;
const wish = { frame: Number(env.BLENDLAB_FRAME ?? 0), canvas: env.BLENDLAB_CANVAS ?? "" };
const isOnKey = Boolean(env.BLENDLAB_ON_KEY);

/**
 * Gives the milliseconds for which the page may then run.
 * @param {Channel} channel @param {Watch} watch @param {import("./numbering.js").NumberedCanvas[]} canvases
 */
async function offer(channel, watch, canvases) {
  let runMs = 0;
  for (const canvas of canvases) {
    channel.say(`recording ${Math.max(1, canvas.keptFrame)}`); // Handing a large frame over takes time too.
    await saveFrame(canvas, `${env.BLENDLAB_CAPTURE}.${process.pid}`);
    const more = canvas === canvases.at(-1) ? 0 : 1;
    runMs = await channel.ask(`frame ${canvas.number} ${watch.numbering.keys.length} ${more}`);
  }
  return runMs;
}

/** @param {Channel} channel @param {string} target */
async function drive(channel, target) {
  const address = addressOf(target);
  const [width, height] = (env.BLENDLAB_SIZE ?? "1280x720").split("x").map(Number);
  const options = { width, height, isVisible: isOnKey, readsFiles: /^file:/i.test(address) };
  const tab = new Tab(await openBrowser(options, (why) => channel.fail(why)), console.error);
  const progress = new Progress(channel, tab);
  const watch = new Watch(tab, wish, (what) => progress.waitFor(what));

  progress.waitFor("the page to load");
  if (isOnKey) {
    const pressed = Promise.race([once(tab, "key"), once(channel, "capture")]);
    await progress.muteDuring(() => Promise.all([tab.open(address, recorder, wish), pressed]));
  } else {
    await tab.open(address, recorder, wish);
  }

  let canvases = await (isOnKey ? watch.framesOnKey() : watch.firstFrames());
  while (canvases.length > 0) {
    const runMs = await progress.muteDuring(() => offer(channel, watch, canvases));
    canvases = await watch.laterFrames(runMs);
  }
  channel.say("resting");
}

if (!env.BLENDLAB_CHANNEL || process.argv.length !== 3) {
  console.error("page-driver.js is a part of blendlab-inspect; run that instead");
  process.exit(2);
}
const channel = new Channel(env.BLENDLAB_CHANNEL);
channel.on("stop", () => process.exit());
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => process.exit());
process.on("uncaughtException", (error) => channel.fail(error.message));
drive(channel, process.argv[2]).catch((error) => channel.fail(error.message));
