// Edits a page's text as a reader of a printed fix would. It knows no answer: it goes by the fix's comments, by the
// lines that they name, and by the page's landmarks, such as THE UPLOAD.
import assert from "node:assert/strict";

/**
 * One of the page's lines, with what is typed around it.
 * @typedef {{ before: string[], text: string, after: string[] }} Line
 */

class Editor {
  /** @type {Line[]} */
  lines;
  /** The lines by the numbers that they had before any was moved. @type {Line[]} */
  numbered;

  /** @param {string} source */
  constructor(source) {
    this.lines = source.split("\n").map((text) => ({ before: [], text, after: [] }));
    this.numbered = [...this.lines];
  }

  /** @param {string} words */
  landmark(words) {
    const line = this.lines.find(({ text }) => text.includes(`// ${words}`));
    assert.ok(line, `the page has no place for this part of the fix: ${words}`);
    return line;
  }

  /** The lines that a comment names. Of a helper and its caller, that is the caller. @param {string} comment */
  namedIn(comment) {
    const numbers = [...comment.matchAll(/\.html:(\d+)\b(?!, called from)/g)];
    assert.ok(numbers.length > 0, `no line is named in: ${comment}`);
    return numbers.map(([, number]) => this.numbered[Number(number) - 1]);
  }

  /** A draw, and the calls above it as far as the last empty line or brace. @param {Line} draw */
  paragraphOf(draw) {
    const end = this.lines.indexOf(draw) + 1;
    let start = end - 1;
    while (!/^$|\{$/.test(this.lines[start - 1].text)) start--;
    return this.lines.slice(start, end);
  }

  /** @param {Line[]} draws in their new order @param {Line} [anchor] the draw that they are to follow */
  move(draws, anchor) {
    const moving = draws.flatMap((draw) => this.paragraphOf(draw));
    const first = this.lines.findIndex((line) => moving.includes(line));
    this.lines = this.lines.filter((line) => !moving.includes(line));
    this.lines.splice(anchor ? this.lines.indexOf(anchor) + 1 : first, 0, ...moving);
  }

  toString() {
    return this.lines.flatMap(({ before, text, after }) => [...before, text, ...after]).join("\n");
  }
}

/**
 * Where the code under a heading goes. It returns nothing if the comment is no heading.
 * @param {Editor} editor @param {string} comment @param {Line[]} draws
 */
function placesFor(editor, comment, draws) {
  if (/Just before the draw/.test(comment)) return draws.map((draw) => draw.before);
  if (/Just after the draw/.test(comment)) return draws.map((draw) => draw.after);
  if (/Just before its texture is uploaded/.test(comment)) return [editor.landmark("THE UPLOAD").before];
  if (/Just after that upload/.test(comment)) return [editor.landmark("THE UPLOAD").after];
  if (/At the end of its fragment shader/.test(comment)) return [editor.landmark("THE SHADER ENDS").before];
  if (/At the start of the function in/.test(comment)) return [editor.landmark("THE PATCH BEGINS").after];
  if (/At the end of setup|For the (object|renderer)|In place of mesh/.test(comment))
    return [editor.landmark("THE SCENE IS BUILT").before];
}

/**
 * Gives the object that is made on the named line the name that the fix uses.
 * @param {Editor} editor @param {string} comment
 */
function nameObject(editor, comment) {
  const name = comment.match(/In place of (mesh\d+)/)?.[1];
  const [line] = editor.namedIn(comment);
  const keep = `((make) => (...values) => (window.${name} = make(...values)))`;
  line.text = line.text.replace(/\b(add|pane|twoPanes)(?=\()/, `${keep}($1)`);
}

/** @param {string} source @param {string} code */
export function followFix(source, code) {
  const editor = new Editor(source);
  /** @type {Line[]} */
  let draws = [];
  /** @type {string[][]} */
  let places = [];
  /** @type {Line[]} */
  const moving = [];
  let anchor;

  for (const line of code.split("\n")) {
    if (!line.startsWith("//")) {
      assert.ok(places.length > 0, `the fix does not say where this goes: ${line}`);
      for (const place of places) place.push(line);
      continue;
    }
    places = placesFor(editor, line, draws) ?? places;
    if (line.startsWith("// For draw")) draws = editor.namedIn(line);
    if (line.startsWith("// In place of")) nameObject(editor, line);
    if (line.startsWith("// Make the same draw again")) for (const draw of draws) draw.after.push(draw.text);
    if (line.startsWith("// Move")) [anchor] = editor.namedIn(line);
    if (line.startsWith("//   draw")) moving.push(...editor.namedIn(line));
  }
  editor.move(moving, anchor);
  return editor.toString();
}
