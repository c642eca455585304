// A control's row, as real form elements. Rows are kept, so that one in use keeps the focus.

/** @typedef {import("./panel.js").Item} Item */
/** @typedef {import("./program.js").Program} Program */
/** @typedef {{ name: string, kind: string, key: string | null, help: string, value: string, variable: string | null,
 *              min: number, most: number, step: number, range: string, values?: string[] }} Control */
/** @typedef {{ inputs: HTMLElement[], show(control: Control, text: string): void }} Widget */

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {object} properties @param {(Node | string)[]} children */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
}

/** @param {Control} control @param {(value: string) => void} set @returns {Widget} */
function checkbox(control, set) {
  const input = make("input", { type: "checkbox", onchange: () => set(input.checked ? "on" : "off") });
  return { inputs: [input], show: ({ value }) => void (input.checked = value === "on") };
}

/** @param {Control} control @param {(value: string) => void} set @returns {Widget} */
function list(control, set) {
  const isStep = control.name === "step";
  const values = control.values ?? Array.from({ length: control.most }, (_, i) => String(i + 1));
  const select = make("select", { translate: isStep, onchange: () => set(select.value) }, ...values.map((value) => new Option(value, value)));
  /** @param {Control} now @param {string} text */
  function show({ value }, text) {
    select.value = value;
    for (const option of select.options) {
      const label = option.selected ? text : option.value;
      if (option.text !== label) option.text = label;
    }
  }
  /** @param {string} label @param {string} sign @param {number} by */
  function stepper(label, sign, by) {
    const onclick = () => set(by > 0 && /result/.test(select.selectedOptions[0].text) ? "1" : values.at((select.selectedIndex + by) % values.length) ?? "1");
    const button = make("button", { onclick }, sign);
    button.setAttribute("aria-label", label);
    return button;
  }
  return { inputs: isStep ? [select, stepper("Previous step", "‹", -1), stepper("Next step", "›", 1)] : [select], show };
}

/** A control that counts 1, 3, 10... has a logarithmic slider. @param {Control} control @param {(value: string) => void} set @returns {Widget} */
function slider(control, set) {
  const logarithmic = control.step === 0, whole = control.kind === "integer";
  const place = (/** @type {number} */ value) => (logarithmic ? Math.log10(value) : value);
  const output = make("output", { translate: false });
  const input = make("input", { type: "range", min: place(control.min), step: logarithmic ? 0.1 : whole ? 1 : Math.min(control.step / 2, 1) });
  output.setAttribute("aria-hidden", "true");
  input.oninput = () => {
    const value = logarithmic ? Number((10 ** input.valueAsNumber).toPrecision(2)) : input.valueAsNumber;
    set(control.range.includes("all") && input.value === input.max ? "all" : String(whole ? Math.round(value) : value));
  };
  /** @param {Control} now @param {string} text */
  function show({ value, most }, text) {
    input.max = String(Number(place(most).toFixed(3)));
    input.value = String(place(value === "all" ? most : Number(value)));
    input.setAttribute("aria-valuetext", text);
    output.value = text;
  }
  return { inputs: [input, output], show };
}

/** A colour picker or three numbers, and alpha as a number beside them. @param {Control} control @param {(value: string) => void} set @returns {Widget} */
function components(control, set) {
  let parts = control.value.split(",").map(Number);
  const isColor = control.kind === "color";
  const picker = make("input", { type: "color" });
  picker.oninput = () => set(parts.map((part, i) => (i < 3 ? (parseInt(picker.value.substr(1 + 2 * i, 2), 16) / 255).toFixed(3) : part)).join());
  const numbers = parts.map((_, at) => {
    const input = make("input", { type: "number", min: control.min, max: control.most, step: "any" });
    input.onchange = () => set(parts.map((part, i) => (i === at ? input.value : part)).join());
    input.setAttribute("aria-label", `${control.name} ${["x", "y", "z", "alpha"][at]}`);
    return input;
  });
  /** @param {Control} now */
  function show({ value }) {
    parts = value.split(",").map(Number);
    if (isColor) picker.value = `#${parts.slice(0, 3).map((part) => Math.round(255 * part).toString(16).padStart(2, "0")).join("")}`;
    numbers.forEach((input, i) => input === document.activeElement || (input.value = String(parts[i])));
  }
  return { inputs: isColor ? [picker, ...numbers.slice(3)] : numbers, show };
}

/** @param {Control} control @param {Program} program @returns {Widget} */
function fileButtons(control, program) {
  const open = make("button", { onclick: () => document.getElementById("picker")?.click() });
  const swap = make("button", { onclick: () => program.act("web_swap_file", control.name), hidden: control.name === "capture" }, "swap");
  return { inputs: [open, swap], show: (_, text) => void (open.textContent = `${text}…`) };
}

/** @param {Control} control @param {Program} program @param {(control: Control) => void} onUse */
export function controlRow(control, program, onUse) {
  const set = (/** @type {string} */ value) => (onUse(control), program.act("web_set", control.name, value));
  const widget =
    control.kind === "toggle" ? checkbox(control, set)
    : control.kind === "choice" || control.name === "step" ? list(control, set)
    : control.kind === "file" ? fileButtons(control, program)
    : control.value.includes(",") ? components(control, set)
    : slider(control, set);
  widget.inputs[0].id = `control-${control.name}`;
  const label = make("label", { htmlFor: widget.inputs[0].id, translate: false }, control.name);
  const reason = make("small", { id: `reason-${control.name}` });
  widget.inputs[0].title = control.help;
  widget.inputs[0].setAttribute("aria-describedby", reason.id);
  const row = make("div", { className: "row", title: control.help }, make("kbd", { translate: false }, control.key ?? ""), label, make("span", {}, ...widget.inputs), reason);
  for (const type of ["focusin", "pointerenter"]) row.addEventListener(type, () => onUse(control));

  /** @param {Item} item */
  function update({ control: now, text, detail }) {
    if (now) widget.show(now, text);
    if (reason.textContent !== detail) reason.textContent = detail;
  }
  return { node: row, update };
}
