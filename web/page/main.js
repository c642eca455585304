// Runs one demo on its page. The build joins these modules into demo.js, as modules do not load from file://.
import { anyFileOpened, listenToFiles, openFiles, saveScreenshot } from "./files.js";
import { anyShaderEdited, lightSource, listenToLesson, markCurrent } from "./lesson.js";
import { Panel, ROOM_UNDER_PICTURE } from "./panel.js";
import { listenToPointer } from "./pointer.js";
import { canvas, element, Program, REDUCED_MOTION } from "./program.js";

const program = new Program();
const parameters = new URLSearchParams(location.search);
const embed = parameters.get("embed")?.toLowerCase() ?? "off";
const root = document.documentElement;
/**
 * blendlab-inspect.js shows this page in a frame with no address, and leaves these on that frame.
 * @type {{ capture?: Uint8Array<ArrayBuffer>, closeOverlay?: () => void }}
 */
const { capture: handedCapture, closeOverlay } = /** @type {any} */ (window.frameElement) ?? {};
const panel = new Panel(program, lightSource, (key) => press(key, "", false, false));
let state = { step: 0, playing: false, items: /** @type {import("./panel.js").Item[]} */ ([]) };
let addressAlarm = 0;

function updateAddress() {
  const query = [program.call("string", "web_query"), embed === "on" && "embed=on"].filter(Boolean).join("&");
  if (!program.stopped && !handedCapture) history.replaceState(null, "", `${location.pathname}${query && "?"}${query}${location.hash}`);
}

async function share() {
  if (handedCapture) {
    program.act("web_notify", 'This frame has no link. To share it, press "Save the capture".');
    return;
  }
  updateAddress();
  const caveat = anyFileOpened() || anyShaderEdited() ? " Your own files and shaders are not in it." : "";
  try {
    await navigator.clipboard.writeText(location.href);
    program.act("web_notify", `Copied the link.${caveat}`);
  } catch {
    program.act("web_notify", `The browser does not allow copying here; the link is in the address bar.${caveat}`);
  }
}

/** Says whether the key means anything. @param {string} key @param {string} code @param {boolean} shift @param {boolean} repeated */
function press(key, code, shift, repeated) {
  const request = program.call("string", "web_key", key, code, shift, repeated);
  program.wake();
  if (request === "screenshot") saveScreenshot(program);
  if (request === "share") share();
  if (request === "quit") closeOverlay?.();
  const control = state.items.find((item) => item.control?.key === key.toUpperCase())?.control;
  if (control) lightSource(control);
  return Boolean(request) && request !== "quit";
}

/** Keys that scroll the page, or work a control, are the demo's only while its picture has the focus. @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event, focused = /** @type {Element} */ (target);
  const onPicture = target === canvas || (root.matches(".embedded, .presenting") && target === document.body);
  const pauses = key === " " && canvas.dataset.animated === "true" && !focused.matches("button, input, select, summary");
  const isTyping = focused.matches("textarea, select, [type=number]") && !(closeOverlay && key === "Escape");
  if (event.ctrlKey || event.altKey || event.metaKey || isTyping) return;
  if (/^( |Arrow.*|Page.*)$/.test(key) && !onPicture && !pauses) return;
  if (press(key, event.code, event.shiftKey, event.repeat)) event.preventDefault();
}

function showPanel() {
  const json = program.call("string", "web_panel");
  if (!json) return;
  const absent = ["panel-probe", "panel-report"].filter((id) => !document.getElementById(id)), fresh = JSON.parse(json);
  root.classList.toggle("bare", !fresh.shown);
  root.classList.toggle("presenting", fresh.presenting);
  root.classList.toggle("examining", fresh.hasCapture && !fresh.presenting);
  const opening = state.items.length === 0;
  panel.show((state = fresh).items);
  if (element("notice").textContent !== fresh.notice) element("notice").textContent = fresh.notice;
  for (const place of document.querySelectorAll(".shader-error")) place.textContent = fresh.shaderError;

  const asked = absent.map((id) => document.getElementById(id)).find(Boolean);
  if (asked && (!opening || asked.id === "panel-probe") && !document.querySelector("#panel .row:hover")) reveal(asked);
}

/** On a phone the panel is a sheet at the foot of the screen. @param {boolean} raised */
function raiseSheet(raised) {
  root.classList.toggle("raised", raised);
  element("raise").ariaExpanded = String(raised);
  element("raise").textContent = raised ? "Less" : "More";
}

/** @param {HTMLElement} section */
function reveal(section) {
  raiseSheet(true);
  const box = element("panel").getBoundingClientRect(), { top } = section.getBoundingClientRect();
  if (root.matches(".examining")) // as little as will do, so that the fix stays in view
    element("panel").scrollTop += top < box.top ? top - box.top - box.height / 2 : Math.max(0, top - box.bottom + 200);
  else if (top < box.top || top > box.top + box.height / 2) element("panel").scrollTop += top - box.top;
}

/** What ?report and its like print is made again whenever the demo comes to rest. */
function showOutput() {
  const complaint = program.call("string", "web_print"), output = element("output");
  if (program.printed || complaint || !parameters.has("bench")) output.textContent = described + program.printed + complaint;
  output.hidden = !output.textContent;
  program.printed = "";
}

let described = "";
let printedFor = "?";

/** @param {boolean} busy */
function onFrame(busy) {
  showPanel();
  root.style.setProperty("--aspect", String(canvas.width / canvas.height));
  root.classList.toggle("enlarged", canvas.clientWidth * devicePixelRatio >= 2 * canvas.width);
  if (parameters.has("size")) root.style.setProperty("--width", `${canvas.width / devicePixelRatio}px`);
  const query = program.call("string", "web_query");
  markCurrent(state.step, query);
  if (query === printedFor || (busy && !state.playing)) return;
  printedFor = query;
  showOutput();
  clearTimeout(addressAlarm); // a moment late: browsers limit how often the address may change
  addressAlarm = window.setTimeout(updateAddress, 150);
}

function listenToDemoTools() {
  element("share").addEventListener("click", share);
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").addEventListener("click", async () => {
    await element("bench").requestFullscreen();
    canvas.focus();
  });
}

async function start() {
  root.classList.toggle("embedded", embed === "on" || Boolean(handedCapture));
  root.classList.toggle("overlay", Boolean(handedCapture));
  // Esc must close the overlay even if the viewer has failed, or has not started yet.
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && (program.stopped || state.items.length === 0)) closeOverlay?.();
  });
  root.classList.toggle("sized", parameters.has("size"));
  if (embed !== "on" && embed !== "off") return program.stop(`embed: '${embed}' is not valid; expected on|off`);
  try {
    await program.load();
  } catch (error) {
    return program.stop(`The demo could not be loaded; it needs WebAssembly. (${error})`);
  }
  const failure = program.callWith("web_configure", parameters) || program.call("string", "web_start");
  if (failure) return program.stop(failure, !canvas.getContext("webgl"));
  [described, program.printed] = [program.printed, ""];
  if (handedCapture) await openFiles(program, [new File([handedCapture], "your frame")]);

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // asks for it back
    updateAddress();
    program.stop("The browser took its WebGL context away. The demo goes on when that comes back, or when you reload the page.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  document.addEventListener("keydown", onKey);
  window.addEventListener("popstate", updateAddress);
  listenToPointer(program);
  listenToFiles(program);
  listenToLesson(program);
  element("save").addEventListener("click", () => saveScreenshot(program));
  if (canvas.dataset.demo === "frame") element("open").addEventListener("click", () => element("picker").click());
  else listenToDemoTools();
  document.addEventListener("fullscreenchange", () => program.act("web_set", "present", document.fullscreenElement ? "on" : "off"));
  element("raise").addEventListener("click", () => raiseSheet(!root.matches(".raised")));
  for (const key of ["PageUp", "PageDown"]) element(key).addEventListener("click", () => press(key, "", false, false));
  element("leave").addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : program.act("web_set", "present", "off")));
  REDUCED_MOTION.onchange = () => program.call("void", "web_reduce_motion", REDUCED_MOTION.matches);
  program.call("void", "web_reduce_motion", REDUCED_MOTION.matches);
  ROOM_UNDER_PICTURE.addEventListener("change", () => panel.show(state.items));
  new ResizeObserver(() => program.wake()).observe(canvas);
  program.onFrame = onFrame;
  program.wake();
}

start();
