// The demo's WebAssembly, whose C side is lab/platform/web.c, and its frame loop.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Program {
  /** @type {any} */ module;
  stopped = false;
  printed = "";
  /** Told after each frame whether there is more to do. @type {(busy: boolean) => void} */
  onFrame = () => {};
  #requested = false;
  #alarm = 0;

  async load() {
    const print = (/** @type {string} */ line) => (this.printed += `${line}\n`);
    this.module = await /** @type {any} */ (window).loadDemo({ print, printErr: console.info });
  }

  /** Leaves the still picture, and nothing that would do nothing. @param {string} reason @param {boolean} [hopeless] starting again would not help */
  stop(reason, hopeless = false) {
    this.stopped = true;
    element("failure-text").textContent = reason;
    element("failure").hidden = false;
    element("again").hidden = hopeless;
    document.documentElement.classList.add("stopped");
  }

  /** @param {string} returns @param {string} name @param {...(string | number | boolean)} values */
  call(returns, name, ...values) {
    if (this.stopped) return 0;
    try {
      return this.module.ccall(name, returns, values.map((value) => typeof value), values);
    } catch (error) {
      this.stop(`The demo stopped, probably for lack of memory. (${error})`);
      return 0;
    }
  }

  /** A call after which there may be something to draw. @param {string} name @param {...(string | number | boolean)} values */
  act(name, ...values) {
    this.wake();
    return this.call("number", name, ...values);
  }

  /** Passes a link's parameters to a function that returns "" or a complaint. @param {string} name @param {URLSearchParams} parameters @returns {string} */
  callWith(name, parameters) {
    this.call("void", "web_add_argument", `blendlab-${canvas.dataset.demo}`);
    if (REDUCED_MOTION.matches && !parameters.has("play")) this.call("void", "web_add_argument", "--play=off");
    for (const [key, value] of parameters)
      if (!/^(embed|utm_.*|fbclid|gclid)$/.test(key))
        this.call("void", "web_add_argument", `--${key}${value && "="}${value}`.slice(0, 2000));
    return String(this.call("string", name) || "").replace("--help", "?help").replace(/(^| )--(?=\S)/g, "$1");
  }

  wake() {
    canvas.dataset.busy = "true";
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => this.#frame());
  }

  #frame() {
    this.#requested = false;
    clearTimeout(this.#alarm);
    const idle = this.call("number", "web_frame", Math.max(1, Math.round((4 * canvas.width) / (canvas.clientWidth || 800)) / 4));
    if (this.stopped) return;
    this.onFrame(idle !== Infinity);
    canvas.dataset.busy = String(idle !== Infinity || this.#requested);
    if (idle === 0) this.wake();
    else if (idle !== Infinity) this.#alarm = window.setTimeout(() => this.wake(), idle * 1000);
  }
}
