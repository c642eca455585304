// Runs one demo on the page's canvas: parameters in, events in, frames out. The C side is
// lab/platform/web.c. A plain script and not a module, because modules do not load from file://.
"use strict";

/**
 * @typedef {object} Program
 * @property {(name: string, returns: string | null, types: string[], values: unknown[]) => any} ccall
 * @property {{ writeFile(path: string, data: Uint8Array): void, unlink(path: string): void, mkdir(path: string): void,
 *              readFile(path: string): Uint8Array<ArrayBuffer> }} FS
 */

(async () => {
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
    call("void", "web_resize", width, height, scale);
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
    wake();
    return result;
  }

  function wake() {
    canvas.dataset.busy = "true";
    requestFrame();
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

  let drops = 0;

  /** @param {FileList | null | undefined} files */
  async function openFiles(files) {
    // A folder for each drop, so that no file replaces an earlier one of the same name.
    const folder = `/${++drops}`;
    const limit = call("number", "web_max_file_megabytes");
    const list = Array.from(files ?? []);
    program.FS.mkdir(folder);
    for (const file of list)
      try {
        if (file.size > limit * 2 ** 20) throw new Error(`the file is over the limit of ${limit} MB`);
        program.FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      } catch (error) {
        return input("web_notify", `${file.name}: ${/** @type {Error} */ (error).message}`);
      }
    for (const file of list) call("void", "web_add_argument", `${folder}/${file.name}`);
    input("web_drop", list.length);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const scrollsThePage = /^( |Arrow.*|Page.*)$/.test(event.key) && event.target !== canvas && embed === "off";
    if (scrollsThePage || event.ctrlKey || event.altKey || event.metaKey) return;
    const request = call("string", "web_key", event.key, event.code, event.shiftKey, event.repeat);
    if (!request) return;
    event.preventDefault();
    wake();
    if (request === "screenshot") saveScreenshot();
    if (request === "share") share();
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
    input("web_move", Math.floor(x), Math.floor(y));
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    if (held.size > 1) {
      pinched = true;
      input("web_cancel_press");
    } else {
      moveTo(event);
      input("web_button", false, true);
    }
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    if (!pinched) moveTo(event);
    if (!held.has(event.pointerId)) return;
    const before = held.size === 2 ? fingerSpread() : 0;
    held.set(event.pointerId, event);
    if (before) input("web_scroll", Math.log(fingerSpread() / before) / Math.log(1 / 0.9));
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    if (!held.delete(event.pointerId)) return;
    if (event.type === "pointercancel") input("web_cancel_press");
    else input("web_button", false, false);
    pinched &&= held.size > 0;
    updateAddressSoon();
  }

  /** A right click, or a long touch. @param {MouseEvent} event */
  function onContextMenu(event) {
    event.preventDefault();
    input("web_cancel_press");
    moveTo(event);
    input("web_button", true, true);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    // Inside another page, the wheel scrolls that page until the demo has been clicked.
    if (window.top !== window && !document.hasFocus()) return;
    event.preventDefault();
    moveTo(event);
    input("web_scroll", -event.deltaY / [100, 3, 1][event.deltaMode]);
    updateAddressSoon();
  }

  // Start. Mail and social sites add parameters of their own to links, and those are no mistake.

  call("void", "web_add_argument", `blendlab-${name}`);
  for (const [key, value] of parameters)
    if (!/^(embed|utm_.*|fbclid|gclid)$/.test(key))
      call("void", "web_add_argument", `--${key}${value && "="}${value}`.slice(0, 2000));
  const failure = call("string", "web_configure") || call("string", "web_start");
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
