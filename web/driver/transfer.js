// Brings a recorded frame out of the page, and into a file.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { objectFrom, valueFrom } from "./remote.js";

/** @typedef {import("node:fs/promises").FileHandle} FileHandle */
/** @typedef {import("./devtools.js").Session} Session */
/**
 * Calls a method of the page's Handover.
 * @typedef {(method: keyof import("../recorder/handover.js").Handover, ...values: unknown[]) => Promise<any>} Call
 */

const SCREENSHOT_MS = 5000;

/** A PNG in base 64. @param {Session} session @param {string} objectId of an element */
async function screenshotOf(session, objectId) {
  await session.send("DOM.scrollIntoViewIfNeeded", { objectId });
  const [left, top, , , right, bottom] = (await session.send("DOM.getBoxModel", { objectId })).model.border;
  const view = (await session.send("Page.getLayoutMetrics")).cssVisualViewport;
  const clip = { x: view.pageX + left, y: view.pageY + top, width: right - left, height: bottom - top, scale: 1 };
  const fits = left >= 0 && top >= 0 && right <= view.clientWidth && bottom <= view.clientHeight;
  return (await session.send("Page.captureScreenshot", { clip, captureBeyondViewport: !fits })).data;
}

/**
 * A page cannot see itself, so images and other elements behind the canvas take a screenshot.
 * @param {Session} session @param {string} handover its object's id @param {Call} call
 */
async function addPageBehind(session, handover, call) {
  const objectId = await objectFrom(session, { objectId: handover }, "function () { return this.uncoverPage(); }");
  if (!objectId) return;
  // A canvas that is hidden, or in another site's iframe, has no screenshot, and keeps its plain colour.
  const screenshot = screenshotOf(session, objectId).catch(() => "");
  await call("setPage", await Promise.race([screenshot, sleep(SCREENSHOT_MS, "", { ref: false })]));
}

/** Has the page post the file to us, and says whether it could. @param {Call} call @param {FileHandle} output */
async function receiveByPost(call, output) {
  const path = `/${randomUUID()}`;
  /** @type {unknown} */
  let failure;
  const server = createServer(async (request, response) => {
    try {
      if (request.url === path) await output.appendFile(Buffer.concat(await request.toArray()));
    } catch (error) {
      failure = error;
    }
    response.writeHead(204, { "Cross-Origin-Resource-Policy": "cross-origin" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  try {
    const posted = await call("postTo", `http://127.0.0.1:${port}${path}`);
    if (failure) throw failure;
    return posted;
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** This is five times as slow, but no page's policy can forbid it. @param {Call} call @param {FileHandle} output */
async function receiveAsText(call, output) {
  for (let piece = await call("nextPiece"); piece; piece = await call("nextPiece"))
    await output.appendFile(Buffer.from(piece, "base64"));
}

/** @param {import("./tab.js").Canvas} canvas @param {string} file */
export async function saveFrame({ document: { session, executionContextId }, id }, file) {
  const objectId = await objectFrom(session, { executionContextId }, `() => blendlabRecorder.handOver(${id})`);
  /** @type {Call} */
  const call = (method, ...values) =>
    valueFrom(session, { objectId }, `function (...values) { return this.${method}(...values); }`, values);

  await addPageBehind(session, objectId, call);
  const output = await open(file, "w");
  try {
    if (!(await receiveByPost(call, output))) await receiveAsText(call, output);
  } finally {
    await output.close();
  }
  await session.send("Runtime.releaseObject", { objectId });
}
