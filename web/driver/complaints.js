// Passes on the first few of a page's errors, a short line each. They often explain why it draws nothing.

const MOST_LINES = 5;
const LONGEST_LINE = 200;

/** @param {(line: string) => void} print @returns {(text: string) => void} */
export function complainer(print) {
  const seen = new Set();
  return (text) => {
    const line = text.trim().split("\n")[0].slice(0, LONGEST_LINE);
    if (seen.has(line) || seen.size > MOST_LINES) return;
    seen.add(line);
    print(seen.size > MOST_LINES ? "The page has more errors." : `The page: ${line}`);
  };
}

/** @param {{ value?: unknown, description?: string }} object */
const textOf = (object) => object.description ?? String(object.value);

/** @param {import("./devtools.js").Session} session @param {(text: string) => void} complain */
export function relayErrors(session, complain) {
  session.on("Runtime.exceptionThrown", ({ exceptionDetails: { exception, text, url, lineNumber } }) => {
    const file = url?.replace(/[?#].*/, "").split("/").pop();
    complain(`${file ? `${file}:${lineNumber + 1}: ` : ""}${exception ? textOf(exception) : text}`);
  });
  session.on("Runtime.consoleAPICalled", ({ type, args }) => type === "error" && complain(args.map(textOf).join(" ")));
}
