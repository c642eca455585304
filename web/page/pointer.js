// Mouse and touch on the picture. One finger is the mouse, and two zoom. A swipe up or down scrolls the page.
import { canvas } from "./program.js";

/** A press that moves farther than this is a drag, not a click. */
const CLICK_SLACK = 4;

/** @param {import("./program.js").Program} program */
export function listenToPointer(program) {
  /** @type {Map<number, PointerEvent>} */
  const held = new Map();
  let gesture = "none";
  let onDivider = false;

  /** In the picture's own pixels. @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const scale = getComputedStyle(canvas).objectFit === "none" ? 1 : canvas.width / box.width;
    return [canvas.width / 2 + (clientX - box.left - box.width / 2) * scale, canvas.height / 2 + (clientY - box.top - box.height / 2) * scale];
  }

  /** @param {MouseEvent} event */
  const hover = (event) => Boolean(program.act("web_hover", ...placeOf(event).map(Math.floor)));

  function fingerSpread() {
    const [a, b] = held.values();
    return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    gesture = held.size > 1 ? "pinch" : "click";
    onDivider = hover(event);
  });

  canvas.addEventListener("pointermove", (event) => {
    const last = held.get(event.pointerId);
    if (!last) return void (canvas.style.cursor = hover(event) ? "ew-resize" : "");
    const across = event.clientX - last.clientX, down = event.clientY - last.clientY;
    if (gesture === "click" && Math.abs(across) + Math.abs(down) <= CLICK_SLACK) return;
    if (gesture === "click") gesture = event.pointerType === "touch" && Math.abs(down) > Math.abs(across) ? "swipe" : "drag";
    const spread = held.size === 2 ? fingerSpread() : 0;
    held.set(event.pointerId, event);
    if (spread) program.act("web_zoom", Math.log(fingerSpread() / spread) / Math.log(1 / 0.9));
    else if (gesture === "drag" && onDivider) program.act("web_drag_divider", placeOf(event)[0] / canvas.width);
    else if (gesture === "drag") program.act("web_turn", across, down);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (held.delete(event.pointerId) && gesture === "click") program.act("web_click", false);
  });
  canvas.addEventListener("pointercancel", (event) => held.delete(event.pointerId));

  // A right click, or a long touch.
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    gesture = "none";
    hover(event);
    program.act("web_click", true);
  });

  // The wheel scrolls the page until the picture has been clicked.
  canvas.addEventListener("wheel", (event) => {
    if (document.activeElement !== canvas || !document.hasFocus()) return;
    event.preventDefault();
    program.act("web_zoom", -event.deltaY / [100, 3, 1][event.deltaMode]);
  }, { passive: false });
}
