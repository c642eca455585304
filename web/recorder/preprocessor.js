// Enough of GLSL's preprocessor to tell which lines of a shader are switched off. Libraries build all of their
// materials from one text, in which most of the code is under some #ifdef.

/** Null means that it cannot be told. @typedef {boolean | null} Answer */

/** @type {Record<string, (a: number, b: number) => boolean>} */
const COMPARISONS = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
};

/** @param {Answer} answer */
const not = (answer) => (answer === null ? null : !answer);

/** @param {Answer[]} answers @returns {Answer} */
function any(answers) {
  if (answers.includes(true)) return true;
  return answers.includes(null) ? null : false;
}

/** @param {Answer[]} answers */
const all = (answers) => not(any(answers.map(not)));

/** @param {string} term a number, its negation, or a comparison of two @returns {Answer} */
function evaluateTerm(term) {
  if (/^!?\d+$/.test(term)) return term.startsWith("!") ? Number(term.slice(1)) === 0 : Number(term) !== 0;
  const [, left, operator, right] = term.match(/^(\d+)([=!<>]=|[<>])(\d+)$/) ?? [];
  return operator ? COMPARISONS[operator](Number(left), Number(right)) : null;
}

/** @param {string} expression with no macros and no spaces @returns {Answer} */
function evaluate(expression) {
  const simpler = expression.replace(/\(([^()]*)\)/, (_, inner) => {
    if (/^\d+$/.test(inner)) return inner;
    const answer = evaluate(inner);
    return answer === null ? "?" : String(Number(answer));
  });
  if (simpler !== expression) return evaluate(simpler);
  return any(expression.split("||").map((part) => all(part.split("&&").map(evaluateTerm))));
}

/**
 * Each macro's text. It is null if the macro may or may not be defined.
 * @typedef {Map<string, string | null>} Macros
 */

/** @param {string} condition @param {Macros} macros */
function holds(condition, macros) {
  /** @param {string} name */
  function isDefined(name) {
    if (/^(GL_|__)/.test(name) || macros.get(name) === null) return "?";
    return macros.has(name) ? "1" : "0";
  }

  const expression = condition
    .replace(/\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g, (_, bracketed, bare) => isDefined(bracketed ?? bare))
    .replace(/\b[A-Za-z_]\w*/g, (name) => macros.get(name) ?? "?");
  return evaluate(expression.replace(/\s/g, ""));
}

/** The shader without its comments, and without the lines that are surely switched off. @param {string} source */
export function liveCode(source) {
  /** @type {Macros} */
  const macros = new Map();
  /** The conditionals that are open. @type {{ isOn: Answer, wasOn: Answer }[]} */
  const open = [];
  const lines = [];
  for (const line of source.replace(/\/\/.*|\/\*[^]*?\*\//g, " ").split("\n")) {
    const [, directive, rest] = line.match(/^\s*#\s*(\w+)\s*(.*)/) ?? [];
    const innermost = open.at(-1);
    if (directive === "if" || directive === "ifdef" || directive === "ifndef") {
      const isOn = holds({ if: rest, ifdef: `defined ${rest}`, ifndef: `!defined ${rest}` }[directive], macros);
      open.push({ isOn, wasOn: isOn });
    } else if (innermost && (directive === "elif" || directive === "else")) {
      const condition = directive === "else" || holds(rest, macros);
      innermost.isOn = all([not(innermost.wasOn), condition]);
      innermost.wasOn = any([innermost.wasOn, condition]);
    } else if (directive === "endif") {
      open.pop();
    } else {
      const isOn = all(open.map((conditional) => conditional.isOn));
      if (isOn === false) continue;
      lines.push(line);
      if (directive !== "define" && directive !== "undef") continue;
      const [, name, text] = rest.match(/(\w*)(.*)/) ?? [];
      if (isOn && directive === "undef") macros.delete(name);
      else macros.set(name, isOn ? text : null);
    }
  }
  return lines.join("\n");
}
