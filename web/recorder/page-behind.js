// What lies behind a canvas, and shows wherever its alpha is under 1.

/** @typedef {import("./capture.js").Picture} Picture */

const LIGHT_PAGE = "white";
const DARK_PAGE = "#121212";
const PROBES_A_SIDE = 7;
const LONGEST_SIDE = 256;

/** @param {Element} element @returns {Element | null} */
function parentOf(element) {
  const root = element.getRootNode();
  if (element.parentElement) return element.parentElement;
  return root instanceof ShadowRoot ? root.host : (element.ownerDocument.defaultView?.frameElement ?? null);
}

/** The element and its ancestors, the outermost first. @param {Element} element */
function ancestry(element) {
  const elements = [];
  for (let next = /** @type {Element | null} */ (element); next; next = parentOf(next)) elements.unshift(next);
  return elements;
}

/** What the browser paints under a page that has no background. */
function defaultColor() {
  const styled = getComputedStyle(document.documentElement).colorScheme;
  const declared = document.querySelector('meta[name="color-scheme"]')?.getAttribute("content") ?? "";
  const schemes = styled && styled !== "normal" ? styled : declared;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  return schemes.includes("dark") && (prefersDark || !schemes.includes("light")) ? DARK_PAGE : LIGHT_PAGE;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 * @returns {Picture}
 */
function paintPicture(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.setTransform(1, 0, 0, -1, 0, height); // A capture's rows count from the bottom.
  paint(pen);
  return { width, height, colors: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
}

/** The background colours of the canvas and its ancestors, one over the other. @param {unknown} canvas */
export function colorBehind(canvas) {
  const elements = ancestry(canvas instanceof Element && canvas.isConnected ? canvas : document.documentElement);
  // The body's colour fills the window, even behind a canvas that is not in the body.
  if (document.body && !elements.includes(document.body))
    elements.splice(elements.indexOf(document.documentElement) + 1, 0, document.body);
  return paintPicture(1, 1, (pen) => {
    for (const color of [defaultColor(), ...elements.map((element) => getComputedStyle(element).backgroundColor)]) {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
    }
  });
}

/** The other elements that overlap the canvas, as far as a grid of points finds them. @param {HTMLElement} canvas */
function neighboursOf(canvas) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const ancestors = ancestry(canvas);
  /** @type {{ above: Set<Element>, below: Set<Element> }} */
  const found = { above: new Set(), below: new Set() };
  for (let row = 0.5; row < PROBES_A_SIDE; row++) {
    for (let column = 0.5; column < PROBES_A_SIDE; column++) {
      const x = left + (width * column) / PROBES_A_SIDE;
      const stack = document.elementsFromPoint(x, top + (height * row) / PROBES_A_SIDE);
      // A canvas that takes no pointer events is not in the list. Such a canvas usually lies on top.
      const place = stack.indexOf(canvas);
      stack.forEach((element, i) => {
        if (!ancestors.includes(element)) found[i < place ? "above" : "below"].add(element);
      });
    }
  }
  return found;
}

/** Whether more than plain colours lie behind the canvas. @param {HTMLElement} canvas */
export function needsScreenshot(canvas) {
  const hasImage = ancestry(canvas).some((element) => getComputedStyle(element).backgroundImage !== "none");
  return hasImage || neighboursOf(canvas).below.size > 0;
}

/**
 * Hides the canvas's picture and what lies over it, but not its own background. Animations do that without touching
 * the page's styles.
 * @param {HTMLElement} canvas @returns {() => void} which shows them again
 */
export function uncover(canvas) {
  const { above } = neighboursOf(canvas);
  const animations = [...above].map((element) => element.animate({ opacity: 0 }, { fill: "both" }));
  animations.push(canvas.animate({ objectPosition: "-100000px 0" }, { fill: "both" }));
  return () => animations.forEach((animation) => animation.cancel());
}

/** @param {Blob} screenshot */
export async function pictureOfScreenshot(screenshot) {
  const image = await createImageBitmap(screenshot);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  return paintPicture(width, height, (pen) => pen.drawImage(image, 0, 0, width, height));
}
