// Runs one demo on the page's canvas: parameters in, events in, frames out. The C side is
// common/app/web.c. A plain script and not a module, because modules do not load from file://.
"use strict";

/**
 * @typedef {object} Program
 * @property {(name: string, returns: string | null, types: string[], values: unknown[]) => any} ccall
 * @property {{ writeFile(path: string, data: Uint8Array): void, unlink(path: string): void,
 *              readFile(path: string): Uint8Array<ArrayBuffer> }} FS
 */

(async () => {
  // The numbers of common/app/input.h.
  const NAMED_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
  const REQUEST_SCREENSHOT = 1;
  const REQUEST_SHARE = 2;
  const MAX_FILE_BYTES = 512 * 2 ** 20;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  const name = canvas.dataset.demo;
  const parameters = new URLSearchParams(location.search);
  const embed = parameters.get("embed")?.toLowerCase() ?? "off";
  let stopped = false;

  /** @param {string} text */
  function stop(text) {
    stopped = true;
    element("failure-text").textContent = text;
    element("failure").hidden = false;
    canvas.hidden = true;
  }

  /** @param {string} line */
  function print(line) {
    element("output").hidden = false;
    element("output").append(`${line}\n`);
  }

  document.documentElement.classList.toggle("embedded", embed === "on");
  if (embed !== "on" && embed !== "off") return stop(`embed: '${embed}' is not valid; expected on|off`);

  /** @type {Program} */
  let program;
  try {
    program = await /** @type {any} */ (window).loadDemo({ print, printErr: console.info });
  } catch (error) {
    return stop(`The demo could not be loaded; it needs WebAssembly. (${error})`);
  }

  /**
   * @param {string} returns
   * @param {string} cFunction
   * @param {...(string | number | boolean)} values
   */
  function call(returns, cFunction, ...values) {
    if (stopped) return 0;
    try {
      return program.ccall(cFunction, returns, values.map((value) => typeof value), values);
    } catch (error) {
      if (!stopped) stop(`The demo stopped, probably for lack of memory. (${error})`);
      return 0;
    }
  }

  // Frames, only while there is something to draw.

  let frameRequested = false;
  let alarm = 0;

  function requestFrame() {
    if (frameRequested) return;
    frameRequested = true;
    requestAnimationFrame(() => {
      frameRequested = false;
      clearTimeout(alarm);
      const idle = call("number", "web_frame");
      if (stopped) return;
      canvas.dataset.busy = String(idle !== Infinity);
      if (idle === 0) requestFrame();
      else if (idle !== Infinity) alarm = window.setTimeout(requestFrame, idle * 1000);
    });
  }

  function resize() {
    const scale = window.devicePixelRatio;
    let width = call("number", "web_wanted_width", scale);
    let height = call("number", "web_wanted_height");
    if (width) {
      element("stage").classList.add("sized");
      canvas.style.width = `${width / scale}px`;
      canvas.style.height = `${height / scale}px`;
    } else {
      const box = canvas.getBoundingClientRect();
      width = Math.round(box.width * scale);
      height = Math.round(box.height * scale);
    }
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    call("void", "viewer_resize", width, height, scale);
    call("number", "web_frame"); // at once: a resized canvas is blank
    requestFrame();
  }

  function watchDisplayScale() {
    const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (resize(), watchDisplayScale()), { once: true });
  }

  // The address follows the controls, a moment late: browsers limit how often it may change.

  let addressAlarm = 0;

  function updateAddress() {
    const query = [call("string", "web_query"), embed === "on" && "embed=on"].filter(Boolean).join("&");
    if (!stopped) history.replaceState(null, "", `${location.pathname}${query && "?"}${query}${location.hash}`);
  }

  /** @param {string} cFunction @param {...(string | number | boolean)} values */
  function input(cFunction, ...values) {
    const result = call("number", cFunction, ...values);
    canvas.dataset.busy = "true";
    requestFrame();
    return result;
  }

  function updateAddressSoon() {
    clearTimeout(addressAlarm);
    addressAlarm = window.setTimeout(updateAddress, 150);
  }

  async function share() {
    updateAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      input("web_notify", `Copied: ${location.href}`);
    } catch {
      input("web_notify", `The browser does not allow copying here. The link is ${location.href}`);
    }
  }

  function saveScreenshot() {
    if (!input("web_screenshot", "/screenshot.png")) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([program.FS.readFile("/screenshot.png")], { type: "image/png" }));
    link.download = `blendlab-${name}.png`;
    link.click();
    program.FS.unlink("/screenshot.png");
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @param {FileList | null | undefined} files */
  async function openFiles(files) {
    for (const file of Array.from(files ?? [])) {
      try {
        if (file.size > MAX_FILE_BYTES) throw new Error("the file is over the limit of 512 MB");
        program.FS.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
        input("input_drop", file.name);
      } catch (error) {
        input("web_notify", `${file.name}: ${/** @type {Error} */ (error).message}`);
      }
    }
  }

  // Keys. Digits go by place; letters by what they type, and by place where that is not Latin.

  /** @param {KeyboardEvent} event */
  function keyMeaning({ key, code }) {
    if (NAMED_KEYS.includes(key)) return 1 + NAMED_KEYS.indexOf(key);
    if (/^(Digit|Numpad)\d$/.test(code)) return code.charCodeAt(code.length - 1);
    if (/^[a-z ]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
    return /^Key[A-Z]$/.test(code) && !/^[!-~]$/.test(key) ? code.charCodeAt(3) : 0;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = keyMeaning(event);
    const scrollsThePage = key <= " ".charCodeAt(0) && event.target !== canvas && embed === "off";
    if (!key || scrollsThePage || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const request = input("input_key", key, event.shiftKey, event.repeat);
    if (request === REQUEST_SCREENSHOT) saveScreenshot();
    if (request === REQUEST_SHARE) share();
    updateAddressSoon();
  }

  // Mouse and touch. One finger is the mouse; two zoom.

  /** @type {Map<number, PointerEvent>} */
  const held = new Map();
  let pinched = false;

  function fingerSpread() {
    const [a, b] = held.values();
    return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  }

  /** @param {MouseEvent} event */
  function moveTo(event) {
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    input("input_move", Math.floor(x), Math.floor(y));
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    if (held.size > 1) {
      pinched = true;
      input("input_cancel");
    } else {
      moveTo(event);
      input("input_button", false, true);
    }
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    if (!pinched) moveTo(event);
    if (!held.has(event.pointerId)) return;
    const before = held.size === 2 ? fingerSpread() : 0;
    held.set(event.pointerId, event);
    if (before) input("input_scroll", Math.log(fingerSpread() / before) / Math.log(1 / 0.9));
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    if (!held.delete(event.pointerId)) return;
    if (event.type === "pointercancel") input("input_cancel");
    else input("input_button", false, false);
    pinched &&= held.size > 0;
    updateAddressSoon();
  }

  /** A right click, or a long touch. @param {MouseEvent} event */
  function onContextMenu(event) {
    event.preventDefault();
    input("input_cancel");
    moveTo(event);
    input("input_button", true, true);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    // Inside another page, the wheel scrolls that page until the demo has been clicked.
    if (window.top !== window && !document.hasFocus()) return;
    event.preventDefault();
    moveTo(event);
    input("input_scroll", -event.deltaY / [100, 3, 1][event.deltaMode]);
    updateAddressSoon();
  }

  // Start. Mail and social sites add parameters of their own to links, and those are no mistake.

  call("void", "web_add_argument", `blendlab-${name}`);
  for (const [key, value] of parameters)
    if (!/^(embed|utm_.*|fbclid|gclid)$/.test(key))
      call("void", "web_add_argument", `--${key}${value && "="}${value}`.slice(0, 2000));
  const failure = call("string", "web_start");
  if (failure) return stop(failure.replace("--help", "?help").replace(/(^| )--(?=\S)/g, "$1"));

  canvas.addEventListener("webglcontextlost", () =>
    stop("The browser took its WebGL context back. Reload the page to go on: the address keeps your settings."),
  );
  canvas.addEventListener("pointerdown", onPointerDown);
  canvas.addEventListener("pointermove", onPointerMove);
  canvas.addEventListener("pointerup", onPointerUp);
  canvas.addEventListener("pointercancel", onPointerUp);
  canvas.addEventListener("contextmenu", onContextMenu);
  canvas.addEventListener("wheel", onWheel, { passive: false });
  document.addEventListener("keydown", onKey);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(event.dataTransfer?.files);
  });

  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.addEventListener("change", () => openFiles(picker.files).then(() => (picker.value = "")));
  element("open").addEventListener("click", () => picker.click());
  element("save").addEventListener("click", saveScreenshot);
  element("share").addEventListener("click", share);
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").addEventListener("click", () => element("stage").requestFullscreen().then(() => canvas.focus()));

  new ResizeObserver(resize).observe(element("stage"));
  watchDisplayScale();
  if (window.top === window) canvas.focus({ preventScroll: true });
})();
