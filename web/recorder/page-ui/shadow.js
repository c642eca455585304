// Our elements on someone else's page. The page's styles do not reach them, and their events do not bubble to it.

/** Inside a shadow root, "important" wins even over the page's own "important". */
const SHARED_STYLE = `
  :host { all: initial !important; display: contents !important; }
  :host::before, :host::after { content: none !important; }
  * { box-sizing: border-box; color: #e8eaf0; font: 14px/1.4 system-ui, sans-serif; direction: ltr; }
  [hidden] { display: none !important; }
  button { padding: 4px 10px; border: 1px solid #7dbeff; border-radius: 6px; background: #14161b; cursor: pointer; }
  :focus-visible { outline: 2px solid #7dbeff; }`;

const KEPT_EVENTS = ["click", "dblclick", "pointerdown", "mousedown", "touchstart", "keydown"];

export const HOST_NAME = "blendlab-inspect";

/** Puts a new shadow root on the page. @param {string} style */
export function addShadow(style) {
  const host = document.createElement(HOST_NAME);
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet(); // A content security policy may forbid a style element, but allows this.
  sheet.replaceSync(SHARED_STYLE + style);
  root.adoptedStyleSheets = [sheet];
  for (const type of KEPT_EVENTS) host.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  document.documentElement.append(host);
  return root;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
}
