// Hands a capture to the page driver, which calls these methods from outside the browser.
import { joinBytes, plainFile } from "./capture-file.js";
import { hasAlphaUnderOne } from "./colors.js";
import { needsScreenshot, pictureOfScreenshot, uncover } from "./page-behind.js";

const PROBE_MS = 2000;

/** The page may replace fetch later. */
const realFetch = window.fetch.bind(window);

/** @param {string} address @param {BlobPart[]} parts @param {AbortSignal} [signal] */
const post = (address, parts, signal) =>
  realFetch(address, { method: "POST", mode: "no-cors", body: new Blob(parts), signal });

/** @param {Uint8Array<ArrayBuffer> & { toBase64?: () => string }} bytes @returns {Promise<string>} */
async function toBase64(bytes) {
  if (bytes.toBase64) return bytes.toBase64();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes]));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const address = String(reader.result);
  return address.slice(address.indexOf(",") + 1);
}

export class Handover {
  coverAgain = () => {};

  /** @param {import("./capture.js").Capture} capture @param {unknown} canvas */
  constructor(capture, canvas) {
    this.capture = capture;
    this.canvas = canvas;
    this.pieces = plainFile(capture);
  }

  /** If a screenshot would tell more of what shows through the canvas, this gets ready for one and gives the canvas. */
  uncoverPage() {
    const { canvas } = this;
    const picture = this.capture.passes.filter(({ target }) => !target.framebuffer).at(-1)?.after;
    if (!(canvas instanceof HTMLElement) || !canvas.isConnected) return null;
    if (!picture || !hasAlphaUnderOne(picture.colors) || !needsScreenshot(canvas)) return null;
    this.coverAgain = uncover(canvas);
    return canvas;
  }

  /** @param {string} screenshot a PNG in base 64, or "" if there is none after all */
  async setPage(screenshot) {
    this.coverAgain();
    const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
    if (bytes.length > 0) this.capture.page = await pictureOfScreenshot(new Blob([bytes]));
  }

  /** Posts the file piece by piece. It gives false if the page may not reach that address. @param {string} address */
  async postTo(address) {
    try {
      await post(address, [], AbortSignal.timeout(PROBE_MS));
    } catch {
      return false;
    }
    for (const piece of this.pieces) await post(address, piece);
    return true;
  }

  /** The next piece of the file in base 64, or "" at its end. */
  async nextPiece() {
    const { value } = this.pieces.next();
    return value ? toBase64(joinBytes(value)) : "";
  }
}
