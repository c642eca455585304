// The site's HTML. Whatever is not already HTML is escaped here.

/** @typedef {{ name: string, title: string, animated: boolean }} Demo */

/** @param {string} text */
export const escape = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** @param {string} title @param {string} links @param {string} body */
function page(title, links, body) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="style.css">
<header><a class="home" href="index.html">blendlab</a>${links}</header>
${body}
<footer>blendlab is free to use and share. <a href="notice.html">Licence and credits</a></footer>
</html>
`;
}

const GUIDES = `<a href="your-program.html">Your own program</a><a href="symptoms.html">Symptoms</a><a href="tutorials.html">Tutorials</a>
<a href="usage.html">Keys</a><a href="web.html">Embedding</a>`;

const CORE = ["quads", "cube", "sorted", "teapot"];

/** @param {Demo[]} demos */
export function galleryPage(demos) {
  /** @param {Demo} demo */
  const card = ({ name, title }) =>
    `<a href="${name}.html?step=1"><img src="images/${name}.png" alt=""><b translate="no">${name}</b><span>${escape(title)}</span></a>`;
  /** @param {boolean} core */
  const cards = (core) => `<div class="gallery">${demos.filter(({ name }) => CORE.includes(name) === core).map(card).join("\n")}</div>`;
  return page(
    "blendlab: blending, depth and transparency",
    GUIDES,
    `<main><article class="wide">
<div class="hero"><div><h1>Blending, depth and transparency, one pixel at a time</h1>
<p>Each lesson runs here in your browser. Break it, mend it, and ask any pixel why it has that colour.
Then <a href="your-program.html">ask the same of your own program</a>.</p></div>
<a href="lantern.html?step=1"><img src="images/lantern.png" alt="The last lesson: a stained-glass lantern"></a></div>
<h2>The four core lessons</h2>${cards(true)}
<h2>Around them, and beyond</h2>${cards(false)}
</article></main>`,
  );
}

/** @param {string} title @param {string} html */
export const textPage = (title, html) => page(`${title} - blendlab`, GUIDES, `<main><article>${html}</article></main>`);

/** @typedef {{ path: string, html: string, editable: string }} Source */

/** @param {Source} source @param {number} i */
function listing({ path, html, editable }, i) {
  const editor = `<details><summary>Edit it, and watch the picture</summary>
<p class="shader-error" role="status"></p><textarea data-path="${escape(path)}"
aria-label="${escape(path)}" rows="${editable.split("\n").length}" spellcheck="false" autocomplete="off">${escape(editable)}</textarea>
<button>Undo my edits</button></details>`;
  return `<details${i ? "" : " open"}><summary translate="no">${escape(path)}</summary><div class="listing" translate="no">${html}</div>${editable && editor}</details>`;
}

const DEMO_TOOLS = `<span class="mouse">Drag to turn. Right-click a pixel to explain it.</span>
<span class="touch">Drag sideways to turn, pinch to zoom. Tap "inspect", then a pixel.</span>
<button id="save">Save picture</button><button id="share">Copy link</button><button id="fullscreen">Present</button>`;

const CAPTURE_TOOLS = `<button id="open">Open a capture</button><button id="save">Save picture</button>`;

/** @param {Demo} demo @param {{ previous?: Demo, next?: Demo, lesson: string, sources: Source[] }} parts */
export function demoPage({ name, title, animated }, { previous, next, lesson, sources }) {
  const links = [
    sources.length ? `<a href="#lesson">Lesson</a><a href="#source">Source</a>` : GUIDES,
    previous ? `<a href="${previous.name}.html?step=1">&larr; ${previous.name}</a>` : "",
    next ? `<a href="${next.name}.html?step=1">${next.name} &rarr;</a>` : "",
  ];
  const source = `<section id="source"><h2>Source</h2><p>Point at a control, and the lines that it affects light up.</p>${sources.map(listing).join("\n")}</section>`;
  return page(
    `${name}: ${title} - blendlab`,
    links.join(""),
    `<main class="split">
<div id="bench"><div class="picture">
<div id="stage">
<canvas id="canvas" width="800" height="600" data-demo="${name}" data-animated="${animated}" tabindex="0" role="img" aria-label="${escape(title)}"></canvas>
<img id="still" src="images/${sources.length ? name : "sorted"}.png" alt="${escape(title)}" loading="lazy">
<p id="notice" role="status"></p>
</div>
<div id="failure" role="alert" hidden><p id="failure-text"></p><a id="again" href="${name}.html">Start again with the defaults</a></div>
<noscript>The demo needs JavaScript.</noscript>
<div class="tools">${sources.length ? DEMO_TOOLS : CAPTURE_TOOLS}
<input id="picker" type="file" multiple hidden></div>
<pre id="output" tabindex="0" translate="no" hidden></pre>
<section id="code" aria-label="GL calls" tabindex="0"></section>
</div><section id="panel" aria-label="Controls"></section>
<button id="raise" aria-controls="panel" aria-expanded="false">More</button>
<div class="clicker"><button id="PageUp">‹ Back</button><button id="PageDown">Next ›</button><button id="leave">Leave</button></div></div>
<article><div id="lesson">${lesson}</div>${sources.length ? source : ""}</article>
</main>
<script src="blendlab-${name}.js"></script>
<script src="demo.js"></script>`,
  );
}
