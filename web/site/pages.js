// The site's HTML. Whatever is not already HTML is escaped here.

/** @typedef {{ name: string, title: string }} Demo */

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

const GUIDES = `<a href="tutorials.html">Tutorials</a><a href="symptoms.html">Symptoms</a>
<a href="usage.html">Keys</a><a href="inspector.html">Inspector</a><a href="web.html">Embedding</a>`;

/** @param {Demo[]} demos */
export function galleryPage(demos) {
  const cards = demos.map(
    ({ name, title }, i) =>
      `<a href="${name}.html"><img src="images/${name}.png" alt=""><b>${i + 1}. ${name}</b><span>${escape(title)}</span></a>`,
  );
  return page(
    "blendlab: blending, depth and transparency",
    GUIDES,
    `<article class="wide">
<h1 class="hero">Blending, depth and transparency, one pixel at a time</h1>
<p class="lead">Each demo runs here in your browser. Step through its lesson, switch blending and
the depth test on and off, and right-click any pixel to see why it has that colour.</p>
<div class="gallery">${cards.join("\n")}</div>
</article>`,
  );
}

/** @param {string} title @param {string} html */
export const textPage = (title, html) => page(`${title} - blendlab`, GUIDES, `<article>${html}</article>`);

/**
 * @param {Demo} demo
 * @param {{ previous?: Demo, next?: Demo, lesson: string, takesFiles: boolean, sources: { path: string, html: string }[] }} parts
 */
export function demoPage({ name, title }, { previous, next, lesson, takesFiles, sources }) {
  const links = [
    `<a href="#lesson">Lesson</a><a href="#source">Source</a>`,
    previous ? `<a href="${previous.name}.html">&larr; ${previous.name}</a>` : "",
    next ? `<a href="${next.name}.html">${next.name} &rarr;</a>` : "",
  ];
  const listings = sources.map(
    ({ path, html }, i) => `<details${i ? "" : " open"}><summary>${escape(path)}</summary>${html}</details>`,
  );
  return page(
    `${name}: ${title} - blendlab`,
    links.join(""),
    `<main class="split">
<div class="bench">
<div id="stage">
<canvas id="canvas" data-demo="${name}" tabindex="0" aria-label="${escape(title)}"></canvas>
<div id="failure" role="alert" hidden><p id="failure-text"></p><a href="${name}.html">Start again with the defaults</a></div>
<noscript>The demo needs JavaScript.</noscript>
</div>
<div class="tools"><span class="mouse">Drag to turn. Right-click a pixel to explain it.</span>
<span class="touch">Drag to turn, pinch to zoom. Tap "inspect", then a pixel.</span>
<button id="open"${takesFiles ? "" : " hidden"}>Open a file</button><input id="picker" type="file" multiple hidden>
<button id="save">Save picture</button><button id="share">Copy link</button><button id="fullscreen">Full screen</button></div>
<pre id="output" hidden></pre>
</div>
<article id="lesson">${lesson}</article>
</main>
<article id="source"><h2>Source</h2>${listings.join("\n")}</article>
<script src="blendlab-${name}.js"></script>
<script src="demo.js"></script>`,
  );
}
