// The text beside the demo: its links drive the demo, and its source lights up and can be edited.
import { canvas } from "./program.js";

/** @typedef {import("./program.js").Program} Program */

/** @type {Element | null} */
let followed = null;
let stateOfFollowed = "";

/** @param {Program} program */
export function listenToLesson(program) {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a.try") : null;
    if (!(link instanceof HTMLAnchorElement) || !link.pathname.endsWith(`/${canvas.dataset.demo}.html`)) return;
    if (program.stopped || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const complaint = program.callWith("web_follow_link", new URLSearchParams(link.search));
    if (complaint) program.act("web_notify", complaint);
    followed = link;
    stateOfFollowed = program.call("string", "web_query");
    program.wake();
  });

  for (const editor of document.querySelectorAll("textarea")) {
    let alarm = 0;
    editor.nextElementSibling?.addEventListener("click", () => {
      editor.value = editor.defaultValue;
      editor.dispatchEvent(new Event("input"));
    });
    editor.addEventListener("input", () => {
      clearTimeout(alarm);
      alarm = window.setTimeout(() => {
        const path = `/${editor.dataset.path}`, { FS } = program.module;
        FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
        FS.writeFile(path, editor.value);
        program.act("web_reload_shaders");
      }, 300);
    });
  }
}

export const anyShaderEdited = () => [...document.querySelectorAll("textarea")].some(({ value, defaultValue }) => value !== defaultValue);

/** @param {number} step @param {string} query the present state */
export function markCurrent(step, query) {
  for (const link of document.querySelectorAll("a.try")) {
    const current = link.getAttribute("href") === `${canvas.dataset.demo}.html?step=${step}` || (link === followed && query === stateOfFollowed);
    link.setAttribute("aria-current", String(current));
  }
}

/** Lights the lines that read a control's variable, and those that such a line governs. @param {{ variable: string | null }} control */
export function lightSource({ variable }) {
  const name = variable?.replace(/->raw|[&()]/g, "").split(".").pop() ?? "";
  const mentions = new RegExp(`\\b${name}\\b`);
  let governed = Infinity;
  for (const line of document.querySelectorAll("#source [id^=line-], #lesson .language-c span, #lesson .language-glsl span")) {
    const code = (line.textContent ?? "").replace(/\/[/*].*|^\s*\*.*|"[^"]*"/g, ""), indent = code.search(/\S/);
    const reads = /^\w+$/.test(name) && mentions.test(code) && !/^static|^\s*[{"]|^\s*\.\w/.test(code);
    if (indent <= governed && !/^\s*(} )?else/.test(code)) governed = Infinity;
    line.classList.toggle("lit", reads || (indent >= 0 && governed !== Infinity));
    if (reads && /^\s*if /.test(code)) governed = indent;
  }

  const lit = [...document.querySelectorAll("#source details[open] .lit")];
  const reading = (document.getElementById("source")?.getBoundingClientRect().top ?? Infinity) < innerHeight / 2;
  const inSight = (/** @type {Element} */ line) => Math.abs(line.getBoundingClientRect().top / innerHeight - 0.5) < 0.45;
  if (reading && !lit.some(inSight)) lit[0]?.scrollIntoView({ block: "center" });
}
